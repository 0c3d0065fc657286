use super::*;
use crate::board::Shape;
use crate::grade::{Depth, Engine};
use crate::techniques::Score;

const NESTED: &str =
    "100200003040000050003006700002000008030070040900000100008400600050000020600003009";

fn rated(line: &str) -> (Puzzle, Puzzle, Rating) {
    let puzzle = Puzzle::from_line(Shape::CLASSIC, line);
    let assessment = Engine::default().assess(&puzzle, Depth::Rate);
    (puzzle, assessment.solution().unwrap().clone(), assessment.rating().unwrap())
}

#[test]
fn a_full_grid_takes_no_time_and_one_gap_takes_one_wave() {
    let (_, solution, _) = rated(NESTED);
    let (full, _, rating) = rated(&solution.to_string());
    assert_eq!(effort(&full, rating).unwrap().to_string(), "0.0");
    let (gap, _, rating) = rated(&format!(".{}", &solution.to_string()[1..]));
    assert_eq!(work(&gap, rating), [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn it_rises_with_the_grade_far_past_the_data() {
    let (puzzle, _, rating) = rated(NESTED);
    let at = |grade| effort(&puzzle, Rating { grade: Score(grade), ..rating }).unwrap();
    let times = [2, 4, 20, 24, 100, 104, 1000].map(at);
    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");
    assert!((30.0..120.0).contains(&f64::from(at(100))));
}

#[test]
fn other_shapes_have_no_estimate() {
    let (_, _, rating) = rated(NESTED);
    for shape in [Shape::of_size(6), Shape::of_size(16), Shape::latin(9)] {
        assert_eq!(effort(&Puzzle::empty(shape.unwrap()), rating), None);
    }
}

/// A puzzle's work, and the mean minutes that people took.
type Sample = (Work, f64);

/// Least squares, each puzzle weighted by the inverse of its time, since long times scatter more.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample>) -> Work {
    let mut equations = [[0.0; 5]; 4];
    for &([a, b, c, d], minutes) in samples {
        let row = [a, b, c, d, minutes];
        for (equation, units) in equations.iter_mut().zip(row) {
            equation.iter_mut().zip(row).for_each(|(sum, term)| *sum += units * term / minutes);
        }
    }
    for pivot in 0..4 {
        let unit = equations[pivot].map(|term| term / equations[pivot][pivot]);
        equations = equations.map(|old| std::array::from_fn(|at| old[at] - old[pivot] * unit[at]));
        equations[pivot] = unit;
    }
    equations.map(|equation| equation[4])
}

fn spearman(pairs: &[(f64, f64)]) -> f64 {
    // Ranks about their mean, doubled. Equal values share one.
    let ranks = |values: Vec<f64>| -> Vec<f64> {
        let sign = |a: f64, b: &f64| f64::from(a.total_cmp(b) as i8);
        values.iter().map(|&value| values.iter().map(|other| sign(value, other)).sum()).collect()
    };
    let (left, right) = pairs.iter().copied().unzip();
    let (left, right) = (ranks(left), ranks(right));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&left, &right) / (dot(&left, &left) * dot(&right, &right)).sqrt()
}

#[test]
#[ignore = "needs SUDOGRADE_CORPORA"]
fn the_shipped_costs_are_the_fit() {
    const FOLDS: usize = 10;
    let folder = std::env::var("SUDOGRADE_CORPORA").expect("SUDOGRADE_CORPORA names the corpora");
    let table = std::fs::read_to_string(format!("{folder}/human-times.csv")).unwrap();
    let (mut samples, mut by_grade) = (Vec::<Sample>::new(), Vec::new());
    for line in table.lines().skip(1) {
        let fields: Vec<_> = line.split(',').collect();
        let ((puzzle, _, rating), seconds) = (rated(fields[1]), fields[3].parse::<f64>().unwrap());
        samples.push((work(&puzzle, rating), seconds / 60.0));
        by_grade.push((f64::from(rating.grade.0), seconds));
    }
    let mut held_out = Vec::new();
    for fold in 0..FOLDS {
        let others = samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let costs = fit(others.map(|(_, sample)| sample));
        let predict = |&(work, minutes): &Sample| (f64::from(Minutes::of(work, costs)), minutes);
        held_out.extend(samples.iter().skip(fold).step_by(FOLDS).map(predict));
    }
    let mut errors: Vec<_> = held_out.iter().map(|(guess, time)| (guess - time).abs()).collect();
    errors.sort_by(f64::total_cmp);
    let (costs, figure) = (fit(samples.iter()), spearman(&held_out));
    println!("{} puzzles; costs {costs:.4?}", samples.len());
    println!("Spearman {figure:.3} held out, and {:.3} by grade alone", spearman(&by_grade));
    println!("median error {:.2} minutes", errors[errors.len() / 2]);

    assert!(figure >= 0.63);
    assert_eq!(format!("{costs:.4?}"), format!("{MINUTES_PER_UNIT:.4?}"));
}
