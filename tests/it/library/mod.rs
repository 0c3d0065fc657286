//! The library, against the command line and by itself.

mod cancel;
mod options;
mod parallel;
mod saving;
mod stack;

use serde_json::{Value, json};
use sudograde::{
    Band, Basis, Constraint, Error, Fault, Field, GenerateOptions, Generator, Grader, GridOptions,
    HintOptions, HouseKind, Level, Link, Minutes, MistakeKind, Options, Pattern, Position, Puzzle,
    Report, SolveOptions, Symmetry, Technique, Topic, Verdict,
};

use crate::reference::NESTED;
use crate::support::{rows, run};

const SMALL: &str = "1....2....4...23";
/// Its cheapest step is a chain.
const CHAINED: &str =
    "596421738417...5.23825.7.148.374.1.97.9...48.1.4...3.7.3.8.4.7..4..728.3.78.3..4.";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn grid(options: Value) -> GridOptions {
    serde_json::from_value(options).unwrap()
}

/// A generator with these options, and by default no end.
fn wanted(seed: u64, options: Value) -> Generator {
    let mut options: Options<GenerateOptions> = serde_json::from_value(options).unwrap();
    options.own.count.get_or_insert(u64::MAX);
    options.generator(seed)
}

fn start(text: &str) -> Position {
    Position::new(&puzzle(text), &mut Grader::default()).unwrap()
}

#[test]
fn a_report_has_the_command_lines_fields_and_values() {
    let mut grader = Grader::default().count_solutions(1000);
    for text in [SMALL, CHAINED, NESTED[0].1, ".....1..1.43.31.", "12....3....4.1.."] {
        let report = json!(grader.steps(&puzzle(text)).unwrap());
        let keys = report.as_object().unwrap().keys().map(String::as_str);
        let fields: Vec<_> = keys.collect();
        assert_eq!(fields.len(), 23);
        let row = &mut rows(&["grade", "--columns", &fields.join(","), text], "")[0];
        // These are worked out only where they are named as columns.
        row["minimal"].take();
        if report["solution_count"] != 0 {
            row["solutions"].take();
        }
        assert_eq!(report, *row, "{text}");
    }
    assert_eq!(json!(Report::invalid("torn"))["status"], "invalid");
}

#[test]
fn a_report_holds_only_what_was_asked_for() {
    let (mut grader, puzzle) = (Grader::default(), puzzle(CHAINED));
    let solved = grader.assess(&puzzle, &[]).unwrap();
    assert_eq!(*solved.verdict(), Verdict::Unique(sudograde::solve(&puzzle).unwrap()));
    assert_eq!((solved.rating(), solved.solution_count()), (None, None));
    assert!(json!(solved.field(Field::Effort)).is_null());
    let graded = grader.grade(&puzzle).unwrap();
    assert_eq!(graded.rating().unwrap().technique(), Technique::ForcingChain.to_string());
    assert!(
        graded.steps().is_empty() && json!(graded.field(Field::Effort)).as_f64().unwrap() > 1.0
    );

    let mut grader = grader.techniques("singles".parse().unwrap()).count_solutions(1);
    let stuck = grader.steps(&puzzle).unwrap();
    assert!(
        stuck.rating().is_none()
            && stuck.solution().is_some()
            && json!(stuck)["all_counted"] == true
    );
    assert_eq!(stuck.error().unwrap(), "the chosen techniques do not finish this puzzle");
    assert_eq!(grader.hint(&start(CHAINED), Level::Whole).err(), Some(Error::NoStep));
    let several = grader.grade(&".....1..1.43.31.".parse().unwrap()).unwrap();
    assert_eq!(
        (several.solution_count(), &json!(several)["all_counted"]),
        (Some(1), &json!(false))
    );
}

#[test]
fn puzzles_are_made_from_numbers_or_refused_with_the_cause() {
    let (plain, cells) = (GridOptions::default(), puzzle(SMALL).to_cells());
    let spelled = Puzzle::from_cells(&cells, &grid(json!({ "symbols": "WORD" }))).unwrap();
    assert_eq!(spelled.to_string(), "W....O....D...OR symbols=WORD");
    let in_one_box = [&[1, 0, 0, 0, 0, 1][..], &[0; 10]].concat();
    assert!(Puzzle::from_cells(&in_one_box, &grid(json!({ "latin": true }))).is_ok());
    for (cells, options, cause) in [
        (in_one_box, plain.clone(), "clash"),
        (vec![0; 80], plain.clone(), "80 cells"),
        (vec![], plain.clone(), "no grid of size 0"),
        (vec![0; 36 * 36], plain.clone(), "no grid of size 36"),
        (vec![5; 16], plain.clone(), "1 to 4, not 5"),
        (cells.clone(), grid(json!({ "size": 9 })), "a 9×9 has 81"),
        (cells.clone(), grid(json!({ "size": usize::MAX })), "no grid of size"),
        (cells.clone(), grid(json!({ "symbols": "ABCDE" })), "5 symbols"),
        (cells, grid(json!({ "symbols": "AABC" })), "twice"),
    ] {
        let Err(Error::Invalid(fault)) = Puzzle::from_cells(&cells, &options) else {
            panic!("{cause}")
        };
        let message = fault.to_string();
        assert!(message.contains(cause) && !message.contains("--"), "{message}");
    }

    // The givens alone have two solutions.
    let mut marks: Vec<Vec<u8>> = puzzle(".....1..1.43.31.")
        .to_cells()
        .into_iter()
        .map(|it| Vec::from_iter((it > 0).then_some(it)))
        .collect();
    let solve = |marks: &[Vec<u8>]| sudograde::solve(&Puzzle::from_pencilmarks(marks, &plain)?);
    assert_eq!(solve(&marks), Err(Error::Multiple));
    let Verdict::Multiple([first, second]) =
        Grader::default().grade(&puzzle(".....1..1.43.31.")).unwrap().verdict().clone()
    else {
        panic!()
    };
    let index = (0..16).find(|&index| first.to_cells()[index] != second.to_cells()[index]).unwrap();
    marks[index] = (1..=4).filter(|&digit| digit != second.to_cells()[index]).collect();
    assert_eq!(solve(&marks), Ok(first));
}

#[test]
fn no_error_of_the_reader_names_a_flag() {
    let sixteen = format!("0G12.3.4.5.6{}", ".".repeat(244));
    let lettered = format!("Q{}", &CHAINED[1..]);
    for (text, advice) in [
        ("1234000000000000", "if it is a 4×4, give --size 4"),
        (&sixteen, "if it is a blank, give --symbols 123456789ABCDEFG"),
        (&lettered, "list them all with --symbols"),
    ] {
        assert!(run(&["batch"], text).stderr.contains(advice), "{text}");
        let message = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(!message.contains("--"), "{message}");
    }
}

#[test]
fn a_position_takes_moves_and_shows_mistakes() {
    let mut position = start(SMALL);
    assert_eq!((position.candidates(1, 2), position.candidates(1, 1)), (vec![3, 4], vec![]));
    assert!(matches!(position.set(1, 1, Some(2)), Err(Error::Invalid(Fault::Given(_)))));
    for (row, col, digit, fault) in [
        (0, 1, 1, Fault::NoSuchCell(0, 1)),
        (1, 5, 1, Fault::NoSuchCell(1, 5)),
        (1, 2, 0, Fault::NoSuchDigit(0, 4)),
        (1, 2, 5, Fault::NoSuchDigit(5, 4)),
    ] {
        assert_eq!(position.set(row, col, Some(digit)), Err(Error::Invalid(fault)));
    }
    assert_eq!(position, start(SMALL));

    position.set(1, 2, Some(1)).unwrap();
    position.set_pencilmarks(2, 1, &[1, 4]).unwrap();
    assert_eq!((position.pencilmarks(2, 1), position.candidates(2, 1)), (vec![1, 4], vec![4]));
    assert_eq!(position.mistakes().len(), 1, "the marks are only notes");
    let mut marked = position.clone();
    for (row, col) in (1..=4).flat_map(|row| (1..=4).map(move |col| (row, col))) {
        if marked.digit(row, col).is_none() && (row, col) != (2, 1) {
            marked.set_pencilmarks(row, col, &[1, 2, 3, 4]).unwrap();
        }
    }
    let mistakes: Vec<_> = marked.mistakes().iter().map(|it| (it.cell.place(), it.kind)).collect();
    let (entry, marks) = ((1, 2), (2, 1));
    assert_eq!(mistakes, [(entry, MistakeKind::WrongEntry), (marks, MistakeKind::LostCandidate)]);
    let hint = Grader::default().hint(&position, Level::Whole).unwrap();
    assert!(hint.mistakes == position.mistakes() && hint.steps().is_empty());

    position.set(1, 2, None).unwrap();
    position.set_pencilmarks(2, 1, &[]).unwrap();
    assert_eq!(position, start(SMALL));
    assert!(position.apply(&sudograde::hint(&puzzle(CHAINED)).unwrap()[0]).is_err());
}

#[test]
fn a_hint_gives_away_no_more_than_its_level() {
    let (mut grader, position) = (Grader::default(), start(CHAINED));
    let houses = json!([{ "kind": "row", "number": 9 }, { "kind": "box", "number": 9 }]);
    for (level, flag, technique, has_steps) in [
        (Level::Place, "1", None, false),
        (Level::Technique, "2", Some("forcing-chain"), false),
        (Level::Whole, "3", Some("forcing-chain"), true),
    ] {
        let hint = grader.hint(&position, level).unwrap();
        let first = &json!(hint)["steps"][0];
        assert_eq!((&first["houses"], first["technique"].as_str()), (&houses, technique));
        assert_eq!(!hint.steps().is_empty(), has_steps);
        assert_eq!(json!(hint)["steps"], rows(&["hint", CHAINED, "--level", flag], "")[0]["steps"]);
        let picture = run(&["hint", CHAINED, "--level", flag, "--format", "svg"], "").stdout;
        assert_eq!(hint.to_svg(), picture);
    }
    let every = HintOptions { all: true, ..Default::default() };
    let all = json!(grader.hint(&position, every.clone()).unwrap());
    assert_eq!(all["steps"], rows(&["hint", CHAINED, "--all"], "")[0]["steps"]);
    let pattern = Some(Topic::Pattern(Pattern::Aic));
    let aics = json!(grader.hint(&position, HintOptions { pattern, ..every }).unwrap());
    assert_eq!(
        aics["steps"],
        rows(&["hint", CHAINED, "--all", "--pattern", "aic"], "")[0]["steps"]
    );
}

#[test]
fn a_step_shows_its_cells_proof_and_picture() {
    let options =
        HintOptions { pattern: Some(Topic::Pattern(Pattern::WWing)), ..Default::default() };
    let step = &Grader::default().hint(&start(CHAINED), options).unwrap().steps()[0];
    let cells = [(4, 8), (4, 6), (9, 9)].map(|(row, col)| json!({ "row": row, "col": col }));
    assert_eq!(json!(step)["cells"], json!(cells));
    let proof = step.proof().unwrap();
    assert_eq!(step.eliminations(), [proof.assumption]);
    let place = |basis| match basis {
        Basis::Constraint(Constraint::Cell(cell)) => cell.place(),
        other => panic!("{other:?}"),
    };
    assert!(matches!(proof.links[0], Link::Fill { last_of, .. } if place(last_of) == (4, 6)));
    assert_eq!(place(proof.contradiction), (5, 9));
    assert!(step.to_svg().contains("<title>W-wing, score 12 (forcing-chain)</title>"));
    assert_eq!(step.to_svg().matches(r##"stroke="#c41a1a""##).count(), 1);
    assert_eq!(json!(step), rows(&["hint", CHAINED, "--pattern=w-wing"], "")[0]["steps"][0]);
}

#[test]
fn clashes_may_be_allowed_and_faults_show_why_a_puzzle_is_improper() {
    let faults = |text: &str| {
        let records =
            sudograde::read(text, &GridOptions { allows_clashes: true, ..Default::default() })
                .unwrap()
                .records;
        let report = Grader::default().grade(records[0].puzzle.as_ref().unwrap()).unwrap();
        let cells = Grader::default()
            .diagnose(&report)
            .unwrap()
            .cells
            .into_iter()
            .map(|cell| format!(" {cell}"));
        format!("{}{}", report.verdict(), cells.collect::<String>())
    };
    assert_eq!(faults("1..1.......2.2.2"), "invalid r1c1 r1c4 r3c4 r4c2 r4c4");
    assert_eq!(faults("12343412.1.3.3.1"), "multiple r3c1 r3c3 r4c1 r4c3");
    assert_eq!(faults("12.....3..4....."), "unsolvable r1c1 r1c2 r2c4");
    assert_eq!(faults(SMALL), "unique");
}

#[test]
fn a_puzzle_gives_its_houses_and_a_report_its_page() {
    let houses = puzzle("1....2....4...23 rules=latin+diagonal").layout().houses;
    let (house, cells) = &houses[9];
    assert_eq!((houses.len(), house.place()), (10, (HouseKind::Diagonal, 2)));
    assert!(cells.iter().map(|cell| cell.place()).eq([(1, 4), (2, 3), (3, 2), (4, 1)]));
    let page = Grader::default().steps(&puzzle(CHAINED)).unwrap().to_html();
    assert_eq!(page, Some(run(&["grade", CHAINED, "--format", "html"], "").stdout));
}

#[test]
fn a_generator_gives_the_command_lines_puzzles() {
    let singles = Grader::default().techniques("singles".parse().unwrap());
    for (generator, flags) in [
        (Generator::new(3).band(Band::Hard).clues(..27), "--band hard --clues ..26"),
        (wanted(3, json!({ "grade": [5, 7], "minimal": true })), "--grade 5..7 --minimal"),
        (wanted(3, json!({ "technique": "hidden-pair" })), "--technique hidden-pair"),
        (wanted(3, json!({ "pattern": "skyscraper" })), "--pattern skyscraper"),
        (wanted(3, json!({ "symmetry": "Mirror" })), "--symmetry mirror"),
        (wanted(3, json!({ "symbols": "PLANET", "latin": true })), "--symbols PLANET --latin"),
        (Generator { grader: singles, ..Generator::new(3) }, "--techniques singles"),
    ] {
        let args = format!("generate --seed 3 -n 3 -j 3 {flags}");
        let expected = rows(&args.split(' ').collect::<Vec<_>>(), "");
        let made = generator.start().unwrap().take(3).map(|report| json!(report.unwrap()));
        let facts = |row: Value| ["puzzle", "grade", "solution"].map(|key| row[key].clone());
        assert!(made.map(facts).eq(expected.into_iter().map(facts)), "{flags}");
    }
    let refused = Generator::new(1).symmetry(Symmetry::HalfTurn).clues(..17).start();
    assert!(matches!(refused, Err(Error::Impossible(_))));
    assert!(serde_json::from_value::<GenerateOptions>(json!({ "band": "trivial" })).is_err());
}

#[test]
fn a_book_is_the_command_lines_and_takes_only_proper_puzzles() {
    let reports =
        [SMALL, ".....1..1.43.31."].map(|it| Grader::default().grade(&puzzle(it)).unwrap());
    let book = sudograde::book(&reports[..1]).unwrap();
    assert_eq!(String::from_utf8_lossy(&book), run(&["print", SMALL, "--solutions"], "").stdout);
    assert_eq!(sudograde::book(&reports), Err(Error::Multiple));
}

#[test]
fn a_generators_effort_is_the_command_lines() {
    let taking = |least, most| {
        let mut generator = Generator::new(1);
        generator.options.difficulty.effort = Some(Minutes::from(least)..=Minutes::from(most));
        generator
    };
    let report = taking(7.0, 7.5).start().unwrap().next().unwrap().unwrap();
    let line = run(&["generate", "--seed=1", "--effort=7..7.5"], "").stdout;
    assert_eq!(report.puzzle().unwrap().to_string(), line.trim_end());
    assert!(matches!(taking(8.0, 7.0).start(), Err(Error::Impossible(_))));
}

#[test]
fn a_check_has_the_command_lines_fields_and_values() {
    let solution = sudograde::solve(&puzzle(SMALL)).unwrap().to_string();
    for answer in [&*solution, SMALL, "2...............", "11..............", "1....2....4...2"] {
        let check = Grader::default().check(&puzzle(SMALL), answer).unwrap();
        let input = json!({"puzzle": SMALL, "answer": answer}).to_string();
        assert_eq!(
            json!(check),
            rows(&["check", "--columns=verdict,mistakes,error,accuracy"], input)[0]
        );
    }
    let unsolvable = Grader::default().check(&puzzle("12....3....4.1.."), &solution);
    assert_eq!(unsolvable.err(), Some(Error::Unsolvable));
}

#[test]
fn a_ramp_and_a_practice_position_are_the_command_lines() {
    for (wanted, flags) in [
        (
            wanted(3, json!({ "grade": "0..4", "ramp": true, "count": 4 })),
            ["--grade=0..4", "--ramp"],
        ),
        (
            wanted(3, json!({ "pattern": "skyscraper", "practice": true })),
            ["--pattern=skyscraper", "--practice"],
        ),
    ] {
        let made =
            wanted.start().unwrap().take(4).map(|it| it.unwrap().puzzle().unwrap().to_string());
        let listed = run(&["generate", "--seed=3", "-n4", flags[0], flags[1]], "").stdout;
        assert!(made.eq(listed.lines().map(|line| line.split(' ').next().unwrap())), "{flags:?}");
    }
}

#[test]
fn solutions_are_listed_up_to_a_limit() {
    let open = puzzle("12343412.1.3.3.1");
    let listed = |limit| {
        let options =
            SolveOptions { list_solutions: true, max_solutions: Some(limit), ..Default::default() };
        let report = json!(Grader::default().solve(&open, &options, &[]).unwrap());
        let flags =
            ["solve", "12343412.1.3.3.1", "--list-solutions", &format!("--max-solutions={limit}")];
        assert_eq!(report["solutions"], rows(&flags, "")[0]["solutions"]);
        json!([report["solutions"], report["all_counted"]])
    };
    assert_eq!(listed(5), json!([["1234341221434321", "1234341241232341"], true]));
    assert_eq!((listed(1)[0].as_array().unwrap().len(), &listed(1)[1]), (1, &json!(false)));
}
