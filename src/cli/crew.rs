//! Work on all cores, with the answers in order, each as soon as it is ready.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// How long a finished answer may wait to be printed.
const TICK: Duration = Duration::from_millis(50);

/// Work that is done sooner shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);

/// The threads, and a line of progress on standard error if that is a terminal.
pub struct Crew {
    pool: ThreadPool,
    started: Instant,
    done: AtomicUsize,
    news: Mutex<String>,
    wants_news: AtomicBool,
    is_called_off: AtomicBool,
}

impl Crew {
    /// A crew of `threads`, or of one for each core.
    pub fn new(threads: Option<u16>) -> Result<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build()?;
        let (done, news, wants_news, is_called_off) = Default::default();
        Ok(Self { pool, started: Instant::now(), done, news, wants_news, is_called_off })
    }

    /// For a long job to call often: it takes the job's `news` now and then, and says whether to go on.
    pub fn check_in(&self, news: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.wants_news.load(Relaxed) && self.wants_news.swap(false, Relaxed) {
            *lock(&self.news) = format!(": {}", news());
        }
        if self.is_called_off.load(Relaxed) { Break(()) } else { Continue(()) }
    }

    /// Does `work` on each job, and hands the answers to `deliver`. An error from that ends the work.
    pub fn run<Job: Sync, Answer: Send>(
        &self,
        jobs: &[Job],
        work: impl Fn(&Job) -> Answer + Sync,
        mut deliver: impl FnMut(Vec<Answer>) -> Result<()>,
    ) -> Result<()> {
        let answers: Vec<Mutex<Option<Answer>>> = jobs.iter().map(|_| Mutex::new(None)).collect();
        let (next, (at_work, all_done)) = (AtomicUsize::new(0), mpsc::channel::<()>());
        let take_jobs = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in
                indices.take_while(|&index| index < jobs.len() && !self.is_called_off.load(Relaxed))
            {
                let answer = Some(work(&jobs[index]));
                *lock(&answers[index]) = answer;
            }
        };
        self.pool.in_place_scope(|scope| {
            for at_work in vec![at_work; self.pool.current_num_threads().min(jobs.len())] {
                scope.spawn(|_| {
                    take_jobs();
                    drop(at_work);
                });
            }
            // It is wiped when dropped, so it is never in the way of someone typing the next puzzle.
            let meter =
                ProgressBar::no_length().with_style(ProgressStyle::with_template("{wide_msg}")?);
            let mut waiting = &answers[..];
            loop {
                let is_last = all_done.recv_timeout(TICK) != Err(RecvTimeoutError::Timeout);
                let ready: Vec<Answer> =
                    waiting.iter().map_while(|answer| lock(answer).take()).collect();
                waiting = &waiting[ready.len()..];
                self.done.fetch_add(ready.len(), Relaxed);
                let outcome = meter.suspend(|| deliver(ready));
                self.is_called_off.store(outcome.is_err(), Relaxed);
                if is_last || outcome.is_err() {
                    return outcome;
                }
                self.report(&meter);
            }
        })
    }

    fn report(&self, meter: &ProgressBar) {
        let (elapsed, done) = (self.started.elapsed(), self.done.load(Relaxed));
        if elapsed >= PATIENCE {
            meter.set_message(format!(
                "{done} done in {} s{}",
                elapsed.as_secs(),
                lock(&self.news)
            ));
            self.wants_news.store(true, Relaxed);
        }
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
