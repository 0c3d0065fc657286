//! Errors as JavaScript gets them: an `Error` with a `code`.

use sudograde::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Reflect)]
    fn set(target: &JsValue, key: &str, value: &str);
}

pub type Outcome<T = JsValue> = Result<T, Failure>;

pub struct Failure {
    pub code: &'static str,
    pub message: String,
}

impl Failure {
    pub fn invalid(cause: impl ToString) -> Self {
        Self { code: "invalid", message: cause.to_string() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Unsolvable => "unsolvable",
            Error::Multiple => "multiple",
            Error::OutOfBudget => "out-of-budget",
            Error::Impossible(_) => "impossible",
            Error::OutOfTime => "out-of-time",
            Error::NoRepair(_) => "unfinished",
            Error::NoStep => "no-step",
            Error::UnknownOption(..) => "unknown-option",
            _ => "invalid",
        };
        Self { code, message: error.to_string() }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::invalid(error)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure { code, message }: Failure) -> Self {
        let error = JsError::new(&message).into();
        set(&error, "code", code);
        error
    }
}
