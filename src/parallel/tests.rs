use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::Poll;
use std::time::{Duration, Instant};

use super::pool::MOST_BYTES;
use super::{Jobs, OrderedMap, Task};
use crate::cancel::Cancel;

const ROW_BYTES: usize = 1 << 20;

fn results(
    source: impl Iterator<Item = Vec<u64>>,
    work: impl Fn(&mut (), u64) -> u64 + Send + Sync + 'static,
) -> impl Iterator<Item = u64> {
    let task = Task { work: Box::new(work), weigh: |_| ROW_BYTES };
    let map = OrderedMap::new(source, task, Jobs(3), Cancel::default(), &|_| ()).unwrap();
    map.filter_map(|poll| if let Poll::Ready(result) = poll.unwrap() { Some(result) } else { None })
}

#[test]
fn a_slow_item_holds_up_no_other_until_their_results_fill_the_room() {
    for batch_length in [1, 7, 100] {
        let (done, with_room) = (Arc::new(AtomicUsize::new(0)), MOST_BYTES / ROW_BYTES);
        let work = move |(): &mut (), number| {
            if number == 0 {
                let deadline = Instant::now() + Duration::from_secs(60);
                while done.load(Relaxed) < with_room && Instant::now() < deadline {
                    std::thread::sleep(Duration::from_millis(1));
                }
                std::thread::sleep(Duration::from_millis(100));
                assert!((with_room..with_room + 3).contains(&done.load(Relaxed)));
            }
            done.fetch_add(1, Relaxed);
            number
        };
        let numbers = Vec::from_iter(0..100);
        assert!(results(numbers.chunks(batch_length).map(Vec::from), work).eq(0..100));
    }
}

#[test]
fn results_come_while_the_source_has_nothing_more() {
    let open_pipe = [vec![1, 2]].into_iter().chain(std::iter::repeat(Vec::new()));
    assert!(results(open_pipe, |(), number| 10 * number).take(2).eq([10, 20]));
}
