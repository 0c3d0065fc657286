//! Values to and from JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(
        value: &JsValue,
        replacer: &dyn Fn(JsValue, JsValue) -> JsValue,
    ) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> JsValue;
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;
}

pub type Outcome<T = JsValue> = Result<T, JsError>;

pub fn take<T: DeserializeOwned>(value: &JsValue) -> Outcome<T> {
    // JSON has no bigint, and any option may be given as text.
    let spell = |_, value: JsValue| if value.is_bigint() { to_text(&value) } else { value };
    let text =
        stringify(value, &spell).map_err(|_| JsError::new("an argument is not plain data"))?;
    Ok(serde_json::from_value(serde_json::from_str(text.as_deref().unwrap_or("null"))?)?)
}

/// An object's keys. Anything else has none, as when `map` passes an index to a function.
pub fn keys(value: &JsValue) -> Outcome<Map<String, Value>> {
    if value.is_object() { take(value) } else { Ok(Map::new()) }
}

pub fn give(value: &impl Serialize) -> Outcome {
    Ok(parse(&serde_json::to_string(value)?))
}
