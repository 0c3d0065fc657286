//! Values to and from JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Outcome};

/// Far more than a described 25×25 holds, with its pencilmarks and houses.
const MOST_VALUES: usize = 50_000;
const DEEPEST: usize = 8;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
    #[wasm_bindgen(js_namespace = ArrayBuffer, js_name = isView)]
    fn is_typed_array(value: &JsValue) -> bool;
    #[wasm_bindgen(js_namespace = Object, js_name = keys)]
    fn keys_of(value: &JsValue) -> Vec<JsValue>;
    #[wasm_bindgen(js_namespace = Reflect, catch)]
    fn get(value: &JsValue, key: &JsValue) -> Result<JsValue, JsValue>;
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;
}

pub fn take<T: DeserializeOwned>(value: &JsValue) -> Outcome<T> {
    Ok(serde_json::from_value(copy(value, 0, &mut { MOST_VALUES })?)?)
}

/// A list's length is counted against the `room` before any of it is copied.
fn copy(value: &JsValue, depth: usize, room: &mut usize) -> Outcome<Value> {
    let not_plain = || Failure::invalid("an argument is not plain data");
    if let Some(text) = value.as_string() {
        return Ok(text.into());
    }
    if !value.is_object() {
        // What JSON has no word for, such as NaN or undefined, is null.
        return Ok(serde_json::from_str(&to_text(value)).unwrap_or_default());
    }
    let item =
        |key: &JsValue| get(value, key).ok().filter(|_| depth < DEEPEST).ok_or_else(not_plain);
    let is_list = value.is_array() || is_typed_array(value);
    let keys = if is_list { Vec::new() } else { keys_of(value) };
    let length =
        if is_list { item(&"length".into())?.as_f64().unwrap_or(0.0) as usize } else { keys.len() };
    let too_many = || Failure::invalid("an argument is too large: a grid has at most 625 cells");
    *room = room.checked_sub(length).ok_or_else(too_many)?;
    let mut copied = |key: &JsValue| copy(&item(key)?, depth + 1, room);
    match is_list {
        true => (0..length as u32).map(|index| copied(&index.into())).collect(),
        false => keys.iter().map(|key| Ok((to_text(key), copied(key)?))).collect(),
    }
}

/// An object's keys. Anything else has none, as when `map` passes an index to a function.
pub fn keys(value: &JsValue) -> Outcome<Map<String, Value>> {
    if value.is_object() { take(value) } else { Ok(Map::new()) }
}

pub fn give(value: &impl Serialize) -> Outcome {
    Ok(parse(&serde_json::to_string(value)?))
}
