//! The chosen lanes against plain arithmetic.

use std::array::from_fn;

use rand::{RngExt, SeedableRng};

use super::{Cpu, Lanes, vectored};

fn check<L: Lanes>(_: Cpu<L>, a: [u16; 16], b: [u16; 16]) {
    let (x, y) = (L::from_array(a), L::from_array(b));
    let each = |combine: fn(u16, u16) -> u16| from_fn(|lane| combine(a[lane], b[lane]));
    let moved =
        |source: &dyn Fn(usize, usize) -> usize| from_fn(|lane| a[source(lane / 4, lane % 4)]);
    let turn = |place: usize, by: usize| if place == 3 { 3 } else { (place + by) % 3 };
    let cases: [(L, [u16; 16]); 15] = [
        (L::from_words(x.to_words()), a),
        (x.and(y), each(|a, b| a & b)),
        (x.or(y), each(|a, b| a | b)),
        (x.without(y), each(|a, b| a & !b)),
        (x.plus(y), each(u16::wrapping_add)),
        (x.minus(y), each(u16::wrapping_sub)),
        (x.times(y), each(u16::wrapping_mul)),
        (x.min(y), each(Ord::min)),
        (x.max(y), each(Ord::max)),
        (x.max(y).equals(x), each(|a, b| if a >= b { u16::MAX } else { 0 })),
        (x.top_nibbles().look_up(from_fn(|byte| 3 * byte as u8)), each(|a, _| 3 * (a >> 12))),
        (x.band_mates()[0], moved(&|band, stack| 4 * band + turn(stack, 1))),
        (x.band_mates()[1], moved(&|band, stack| 4 * band + turn(stack, 2))),
        (x.stack_mates()[0], moved(&|band, stack| 4 * turn(band, 1) + stack)),
        (x.stack_mates()[1], moved(&|band, stack| 4 * turn(band, 2) + stack)),
    ];
    for (case, (found, expected)) in cases.into_iter().enumerate() {
        assert_eq!(found.to_array(), expected, "case {case}");
    }
    assert_eq!(Some(x.highest()), a.into_iter().max());
    let one_lane = L::numbered().equals(L::splat(a[0] % 16));
    assert!(x.without(x).is_zero() && !one_lane.is_zero());
}

#[test]
fn each_operation_is_plain_arithmetic_in_each_lane() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    for _ in 0..200 {
        let (a, b) = rng.random();
        let ran = vectored!(|cpu| check(cpu, a, b)).is_some();
        assert_eq!(ran, std::env::var_os(super::PORTABLE_VARIABLE).is_none());
    }
}
