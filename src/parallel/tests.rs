use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::Poll;
use std::time::{Duration, Instant};

use super::schedule::WINDOW_BYTES;
use super::{Jobs, OrderedMap, Results, Span};

const ROW_BYTES: usize = 1 << 20;

#[derive(Default)]
struct Rows(Vec<u64>);

impl Results for Rows {
    fn bytes(&self) -> usize {
        self.0.len() * ROW_BYTES
    }
}

#[test]
fn a_slow_item_holds_up_no_other_until_the_window_is_full() {
    let (done, in_window) = (Arc::new(AtomicUsize::new(0)), WINDOW_BYTES / ROW_BYTES);
    let map = OrderedMap::new(Jobs(3), &|_| ()).unwrap();
    let work = move |(): &mut (), number, rows: &mut Rows| {
        if number == 0 {
            let deadline = Instant::now() + Duration::from_secs(60);
            while done.load(Relaxed) < in_window && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(1));
            }
            std::thread::sleep(Duration::from_millis(200));
            assert!((in_window..in_window + 3).contains(&done.load(Relaxed)));
        }
        done.fetch_add(1, Relaxed);
        rows.0.push(number);
    };
    let mut only = Some(Span::new(0..100, work));
    map.fill(|| only.take());
    let mut numbers = Vec::new();
    loop {
        match map.poll() {
            Poll::Ready(Some(Rows(rows))) => numbers.extend(rows),
            Poll::Ready(None) => break assert!(numbers.into_iter().eq(0..100)),
            Poll::Pending => {}
        }
    }
}
