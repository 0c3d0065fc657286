//! Puzzles and games, saved and opened again.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use sudograde::{Band, Generator, Grader, Level, Position, Puzzle};

use super::wanted;

fn reopened<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn a_game_of_any_kind_comes_back_equal_after_each_move() {
    let made = |wanted: Generator| wanted.start().unwrap().next().unwrap().unwrap();
    let easy = |grid| made(wanted(1, grid).band(Band::Easy)).puzzle().unwrap().clone();
    let numbers = easy(json!({ "size": 12 }))
        .to_cells()
        .iter()
        .map(|it| format!("{it} "))
        .collect::<String>();
    for puzzle in [
        easy(json!({ "symbols": "PLANET", "latin": true })),
        easy(json!({ "size": 7, "rules": "jigsaw+diagonal" })),
        easy(json!({ "size": 6, "rules": "box=3x2" })),
        numbers.parse().unwrap(),
        made(wanted(1, json!({ "band": "expert", "practice": true }))).puzzle().unwrap().clone(),
    ] {
        let mut grader = Grader::default();
        let mut game = Position::new(&puzzle, &mut grader).unwrap();
        assert_eq!(reopened(&puzzle), puzzle);
        while !game.is_solved() {
            let steps = grader.hint(&game, Level::Whole).unwrap().steps();
            if let Some(next) = steps[0].placement() {
                let (row, col) = next.cell.place();
                game.set_pencilmarks(row, col, &[next.digit.into()]).unwrap();
                assert_eq!(reopened(&game), game);
            }
            steps.iter().for_each(|step| game.apply(step).unwrap());
            assert_eq!(reopened(&game), game);
        }
    }
}

#[test]
fn the_format_is_as_documented_and_damage_is_refused() {
    let cells = [0, 0, 0, 3, 0, 0, 0, 1, 1, 0, 0, 4, 4, 0, 1, 0];
    let puzzle: Puzzle = serde_json::from_value(json!({ "cells": cells })).unwrap();
    assert_eq!(puzzle.to_string(), "...3...11..44.1.");
    let saved = json!(Position::new(&puzzle, &mut Grader::default()).unwrap());
    for (place, value, cause) in [
        ("/cells/3", json!(2), "changes the given"),
        ("/cells/0", json!(5), "digits are 1 to 4"),
        ("/marks", json!([]), "as many lists"),
        ("/solution/0", json!(4), "does not solve"),
        ("/solution", json!(vec![0; 81]), "does not solve"),
        ("/puzzle/cells", json!(vec![0; 16]), "more than one solution"),
        ("/puzzle/rules", json!("thermo"), "not a rule"),
        ("/puzzle/symbols", json!("AB"), "2 symbols"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        let error = serde_json::from_value::<Position>(damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{place}: {error}");
    }
}
