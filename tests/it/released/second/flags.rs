//! The flags and values that it added.

use crate::released::flags::assert_succeeds;

const PATTERNS: &str = "pointing|claiming|remote-pair|skyscraper|two-string-kite|turbot-fish|\
    empty-rectangle|finned-x-wing|sashimi-x-wing|grouped-two-string-kite|w-wing|x-chain|xy-chain|\
    finned-swordfish|sashimi-swordfish|grouped-w-wing|grouped-x-chain|aic|grouped-aic";

#[test]
fn every_flag_and_value_is_still_taken() {
    for line in [
        "solve|grade|batch|hint|print --strict --rules classic",
        "solve|grade|batch|generate -o out.xlsx",
        "batch --sort grade,effort --effort 6..8|7.5..|..5 --exclude 1234............",
        "batch --exclude 1234............ --columns rules,match",
        "batch --columns clues --rules diagonal|disjoint|latin|box=2x2|regions=1122112233443344",
        &format!("batch --pattern {PATTERNS}"),
        &format!("hint --all --pattern {PATTERNS}"),
        "check --position|--answer 2143342112344312 --keep --summary --columns verdict,mistakes",
        "check --answer 2143342112344312 --format csv|tsv|json|jsonl|text --no-header",
        "generate --seed 1 --rules diagonal|windoku|disjoint|jigsaw|latin|diagonal+jigsaw",
        "generate --seed 18446744073709551615 --ramp -n 2 --effort=6..7|--grade=0..2|--band=medium",
        "generate --seed 1 --practice --pattern=skyscraper|--technique=naked-pair",
        "print --paper a4|a5|letter|6x9in|148x210mm --margin 0.5in --gutter 15mm --large-print",
        "print --title Book --title-page --solutions --solutions-title Answers",
        "print --solutions --solutions-per-page 1|2|4|6|9|12 --chapters band --first-number 5",
        "print --chapters file --caption {number}.{label}{grade} -o book.pdf",
        "print --solutions -o art/{number}.svg",
    ] {
        assert_succeeds(line);
    }
}
