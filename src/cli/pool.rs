//! Work on all cores, with the answers in order, each as soon as it is ready.
//!
//! Each worker takes a run of jobs from the feed, answers them, and delivers whatever is next in order.
//! So reading and writing are shared out too, and go on while the others work. A run is as long as a
//! worker gets through in a moment: hundreds of quick jobs, or one slow one.
//!
//! rayon's iterators give either order or results as they come, but not both.

use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};

/// How long a run should take.
const MOMENT: Duration = Duration::from_millis(1);

/// These two bound memory, however long the input is.
const LONGEST_RUN: usize = 512;
const MOST_RUNS_AHEAD: usize = 256;

/// How long a finished answer may wait to be printed.
const TICK: Duration = Duration::from_millis(50);

/// Work that is done sooner shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);

/// The workers, and a line of progress on standard error if that is a terminal.
pub struct WorkerPool {
    size: usize,
    news: Mutex<String>,
    wants_news: AtomicBool,
    is_called_off: AtomicBool,
}

/// The answers of a run that are ready, and how many are still to be delivered.
type Run<Answer> = Arc<Mutex<(Vec<Answer>, usize)>>;

/// The far end of the work.
struct Delivery<Deliver> {
    deliver: Deliver,
    outcome: Result<()>,
    done: usize,
    /// It is wiped when dropped, so it is never in the way of someone typing the next puzzle.
    meter: Option<ProgressBar>,
}

/// What the workers on one feed share.
struct Shift<'a, Feed, Answer, Deliver> {
    pool: &'a WorkerPool,
    feed: Mutex<Feed>,
    runs: Mutex<VecDeque<Run<Answer>>>,
    delivery: Mutex<Delivery<Deliver>>,
}

impl WorkerPool {
    /// A crew of `threads`, or of one for each core.
    pub fn new(threads: Option<u16>) -> Self {
        let size = threads
            .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        let (news, wants_news, is_called_off) = Default::default();
        Self { size, news, wants_news, is_called_off }
    }

    /// For a long job to call often: it takes the job's `news` now and then, and says whether to go on.
    pub fn check_in(&self, news: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.wants_news.load(Relaxed) && self.wants_news.swap(false, Relaxed) {
            *lock(&self.news) = format!(": {}", news());
        }
        if self.is_called_off.load(Relaxed) { Break(()) } else { Continue(()) }
    }

    /// Does `work` on the jobs that `feed` gives, up to so many at a time, until it gives none. The
    /// answers go to `deliver`, and an error from that ends the work.
    pub fn run<Job, Answer: Send>(
        &self,
        feed: impl FnMut(usize) -> Vec<Job> + Send,
        work: impl Fn(&Job) -> Answer + Sync,
        deliver: impl FnMut(Vec<Answer>) -> Result<()> + Send,
    ) -> Result<()> {
        let delivery = Mutex::new(Delivery { deliver, outcome: Ok(()), done: 0, meter: None });
        let shift = Shift { pool: self, feed: Mutex::new(feed), runs: Mutex::default(), delivery };
        let (started, (at_work, all_done)) = (Instant::now(), mpsc::channel::<()>());
        thread::scope(|scope| {
            for at_work in vec![at_work; self.size] {
                thread::Builder::new().spawn_scoped(scope, || {
                    let _watch = PanicWatch(self);
                    shift.take_part(&work);
                    drop(at_work);
                })?;
            }
            while all_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                shift.deliver(&mut lock(&shift.delivery));
                shift.report(started.elapsed());
            }
            Ok::<_, std::io::Error>(())
        })?;
        let mut delivery = lock(&shift.delivery);
        shift.deliver(&mut delivery);
        std::mem::replace(&mut delivery.outcome, Ok(()))
    }
}

impl<Feed, Answer, Deliver: FnMut(Vec<Answer>) -> Result<()>> Shift<'_, Feed, Answer, Deliver> {
    fn take_part<Job>(&self, work: impl Fn(&Job) -> Answer)
    where
        Feed: FnMut(usize) -> Vec<Job>,
    {
        let (mut length, is_on) = (1, || !self.pool.is_called_off.load(Relaxed));
        while is_on() {
            if lock(&self.runs).len() > MOST_RUNS_AHEAD + self.pool.size {
                thread::sleep(MOMENT);
                continue;
            }
            let mut feed = lock(&self.feed);
            let jobs = feed(length);
            if jobs.is_empty() {
                return;
            }
            let run = Arc::new(Mutex::new((Vec::with_capacity(jobs.len()), jobs.len())));
            lock(&self.runs).push_back(Arc::clone(&run));
            drop(feed);

            let started = Instant::now();
            for job in jobs.iter().take_while(|_| is_on()) {
                let answer = work(job);
                lock(&run).0.push(answer);
            }
            length = if started.elapsed() < MOMENT {
                (2 * length).min(LONGEST_RUN)
            } else {
                length.div_ceil(4)
            };
            self.deliver(&mut lock(&self.delivery));
        }
    }

    fn deliver(&self, Delivery { deliver, outcome, done, meter }: &mut Delivery<Deliver>) {
        while outcome.is_ok()
            && let Some(answers) = self.next_in_order()
        {
            *done += answers.len();
            *outcome = match meter {
                Some(meter) => meter.suspend(|| deliver(answers)),
                None => deliver(answers),
            };
        }
        self.pool.is_called_off.fetch_or(outcome.is_err(), Relaxed);
    }

    fn next_in_order(&self) -> Option<Vec<Answer>> {
        let mut runs = lock(&self.runs);
        let first = Arc::clone(runs.front()?);
        let (ready, owed) = &mut *lock(&first);
        *owed -= ready.len();
        if *owed == 0 {
            runs.pop_front();
        }
        (!ready.is_empty()).then(|| std::mem::take(ready))
    }

    /// With no run in hand, the crew is waiting for input, and has no progress to show.
    fn report(&self, elapsed: Duration) {
        let Delivery { done, meter, .. } = &mut *lock(&self.delivery);
        if elapsed < PATIENCE || lock(&self.runs).is_empty() {
            *meter = None;
            return;
        }
        let style =
            ProgressStyle::with_template("{wide_msg}").expect("the template is well formed");
        let message = format!("{done} done in {} s{}", elapsed.as_secs(), lock(&self.pool.news));
        meter
            .get_or_insert_with(|| ProgressBar::no_length().with_style(style))
            .set_message(message);
        self.pool.wants_news.store(true, Relaxed);
    }
}

/// Calls the work off if a worker panics, as the others would wait for its answers for ever.
struct PanicWatch<'a>(&'a WorkerPool);

impl Drop for PanicWatch<'_> {
    fn drop(&mut self) {
        self.0.is_called_off.fetch_or(thread::panicking(), Relaxed);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
