//! Options as JSON.

use serde_json::{Value, json};
use sudograde::{
    BatchOptions, Error, Fault, GenerateOptions, HintOptions, Options, RepairOptions, SolveOptions,
};

use crate::support::run;

fn parse<Own>(given: Value) -> Result<Options<Own>, Error>
where
    Own: Default + serde::Serialize + serde::de::DeserializeOwned,
{
    given.as_object().unwrap().clone().try_into()
}

#[test]
fn a_value_has_several_spellings_and_reads_back() {
    let spelled = [
        json!({ "grade": "2..", "effort": "6..6", "techniques": "singles,forcing", "seed": "7" }),
        json!({ "grade": [2, null], "effort": 6.0, "techniques": ["singles", "forcing"], "seed": 7 }),
    ];
    let [text, data] = spelled.map(|it| json!(parse::<GenerateOptions>(it).unwrap()));
    assert_eq!((&text, &text["effort"]), (&data, &json!("6.0..6.0")));
    assert_eq!(json!(parse::<GenerateOptions>(text).unwrap()), data);
}

#[test]
fn a_wrong_key_or_value_is_refused_by_name() {
    let unknown = parse::<HintOptions>(json!({ "levle": 1 })).unwrap_err();
    assert!(
        matches!(&unknown, Error::UnknownOption(name, known) if name == "levle" && known[0] == "level")
    );
    assert!(matches!(parse::<()>(json!({ "level": 1 })), Err(Error::UnknownOption(..))));
    for (name, value) in [("budget", json!(0)), ("grade", json!(4.5)), ("minimal", json!("yes"))] {
        let error = parse::<GenerateOptions>(json!({ "count": 2, name: value })).unwrap_err();
        assert!(matches!(&error, Error::Invalid(Fault::Option(own, _)) if own == name), "{error}");
    }
}

#[test]
fn every_key_is_a_flag_of_its_command() {
    for (command, defaults) in [
        ("solve", json!(Options::<SolveOptions>::default())),
        ("batch", json!(Options::<BatchOptions>::default())),
        ("hint", json!(Options::<HintOptions>::default())),
        ("repair", json!(Options::<RepairOptions>::default())),
        ("generate", json!(Options::<GenerateOptions>::default())),
    ] {
        let (help, keys) = (run(&[command, "--help"], "").stdout, defaults.as_object().unwrap());
        assert!(keys.len() >= 10);
        // New puzzles are read from nothing.
        for key in keys.keys().filter(|&key| (command, &**key) != ("generate", "input_format")) {
            assert!(
                help.contains(&format!("  --{}", key.replace('_', "-")))
                    || help.contains(&format!(", --{key}")),
                "{key}"
            );
        }
    }
}
