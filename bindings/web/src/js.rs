//! Values to and from JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue) -> Result<Option<String>, JsValue>;
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;
}

pub type Outcome<T = JsValue> = Result<T, JsError>;

pub fn take<T: DeserializeOwned>(value: &JsValue) -> Outcome<T> {
    let text = stringify(value).map_err(|_| JsError::new("an argument is not plain data"))?;
    Ok(serde_json::from_value(serde_json::from_str(text.as_deref().unwrap_or("null"))?)?)
}

pub fn give(value: &impl Serialize) -> Outcome {
    Ok(parse(&serde_json::to_string(value)?))
}
