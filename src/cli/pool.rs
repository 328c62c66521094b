//! A pool of threads that runs jobs on all cores, and delivers each answer in input order as soon
//! as it is ready.
//!
//! Each worker takes a *chunk* of jobs, answers them, and then delivers whichever answers are next
//! in order. Reading and writing are therefore shared among the workers too, and overlap with the
//! work. A chunk is sized to take about a millisecond: hundreds of quick jobs, or one slow one.
//!
//! rayon is not used because its iterators either keep the order or stream their results, but not
//! both.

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

/// How long a chunk should take.
const TARGET_CHUNK_TIME: Duration = Duration::from_millis(1);

/// These two limits keep memory bounded, however long the input is.
const MAX_CHUNK_LENGTH: usize = 512;
const MAX_CHUNKS_AHEAD: usize = 256;

/// How long a finished answer may wait to be printed.
const DELIVERY_INTERVAL: Duration = Duration::from_millis(50);

/// How long the work must have taken before progress is shown.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

/// Runs jobs in parallel, and shows a line of progress on standard error if that is a terminal.
pub struct WorkerPool {
    size: usize,
    job_status: Mutex<String>,
    wants_job_status: AtomicBool,
    is_cancelled: AtomicBool,
}

/// A chunk's finished answers, and the number of its answers that are still to be delivered.
type Chunk<Answer> = Arc<Mutex<(Vec<Answer>, usize)>>;

/// Receives the workers' answers, and holds the first error in handling them.
struct Delivery<Deliver> {
    deliver: Deliver,
    outcome: Result<()>,
    done: usize,
    /// Dropping the bar erases it, so it is never in the way of someone typing the next puzzle.
    progress_bar: Option<ProgressBar>,
}

/// The state that the workers of one [`WorkerPool::run`] share.
struct SharedWork<'a, NextJobs, Answer, Deliver> {
    pool: &'a WorkerPool,
    next_jobs: Mutex<NextJobs>,
    chunks: Mutex<VecDeque<Chunk<Answer>>>,
    delivery: Mutex<Delivery<Deliver>>,
}

impl WorkerPool {
    /// A pool of `threads` workers, or by default of one for each core.
    pub fn new(threads: Option<u16>) -> Self {
        let size = threads
            .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        let (job_status, wants_job_status, is_cancelled) = Default::default();
        Self { size, job_status, wants_job_status, is_cancelled }
    }

    /// A long job calls this often, to learn whether to continue. `job_status` is called only when
    /// the progress line is due for new text.
    pub fn report_progress(&self, job_status: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.wants_job_status.load(Relaxed) && self.wants_job_status.swap(false, Relaxed) {
            *lock(&self.job_status) = format!(": {}", job_status());
        }
        if self.is_cancelled.load(Relaxed) { Break(()) } else { Continue(()) }
    }

    /// Runs `work` on every job, and passes the answers to `deliver` in order. An error from
    /// `deliver` cancels the rest.
    ///
    /// `next_jobs(n)` returns up to `n` more jobs, and none at the end of the input.
    pub fn run<Job, Answer: Send>(
        &self,
        next_jobs: impl FnMut(usize) -> Vec<Job> + Send,
        work: impl Fn(&Job) -> Answer + Sync,
        deliver: impl FnMut(Vec<Answer>) -> Result<()> + Send,
    ) -> Result<()> {
        let delivery =
            Mutex::new(Delivery { deliver, outcome: Ok(()), done: 0, progress_bar: None });
        let shared = SharedWork {
            pool: self,
            next_jobs: Mutex::new(next_jobs),
            chunks: Mutex::default(),
            delivery,
        };
        let (started, (running, all_done)) = (Instant::now(), mpsc::channel::<()>());
        thread::scope(|scope| {
            for running in vec![running; self.size] {
                thread::Builder::new().spawn_scoped(scope, || {
                    let _guard = CancelOnPanic(self);
                    shared.run_worker(&work);
                    drop(running);
                })?;
            }
            while all_done.recv_timeout(DELIVERY_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                shared.deliver(&mut lock(&shared.delivery));
                shared.show_progress(started.elapsed());
            }
            Ok::<_, std::io::Error>(())
        })?;
        let mut delivery = lock(&shared.delivery);
        shared.deliver(&mut delivery);
        std::mem::replace(&mut delivery.outcome, Ok(()))
    }
}

impl<NextJobs, Answer, Deliver: FnMut(Vec<Answer>) -> Result<()>>
    SharedWork<'_, NextJobs, Answer, Deliver>
{
    fn run_worker<Job>(&self, work: impl Fn(&Job) -> Answer)
    where
        NextJobs: FnMut(usize) -> Vec<Job>,
    {
        let (mut length, is_running) = (1, || !self.pool.is_cancelled.load(Relaxed));
        while is_running() {
            if lock(&self.chunks).len() > MAX_CHUNKS_AHEAD + self.pool.size {
                thread::sleep(TARGET_CHUNK_TIME);
                continue;
            }
            let mut next_jobs = lock(&self.next_jobs);
            let jobs = next_jobs(length);
            if jobs.is_empty() {
                return;
            }
            let chunk = Arc::new(Mutex::new((Vec::with_capacity(jobs.len()), jobs.len())));
            lock(&self.chunks).push_back(Arc::clone(&chunk));
            drop(next_jobs);

            let started = Instant::now();
            for job in jobs.iter().take_while(|_| is_running()) {
                let answer = work(job);
                lock(&chunk).0.push(answer);
            }
            length = if started.elapsed() < TARGET_CHUNK_TIME {
                (2 * length).min(MAX_CHUNK_LENGTH)
            } else {
                length.div_ceil(4)
            };
            self.deliver(&mut lock(&self.delivery));
        }
    }

    fn deliver(&self, Delivery { deliver, outcome, done, progress_bar }: &mut Delivery<Deliver>) {
        while outcome.is_ok()
            && let Some(answers) = self.next_in_order()
        {
            *done += answers.len();
            *outcome = match progress_bar {
                Some(progress_bar) => progress_bar.suspend(|| deliver(answers)),
                None => deliver(answers),
            };
        }
        self.pool.is_cancelled.fetch_or(outcome.is_err(), Relaxed);
    }

    fn next_in_order(&self) -> Option<Vec<Answer>> {
        let mut chunks = lock(&self.chunks);
        let first = Arc::clone(chunks.front()?);
        let (ready, undelivered) = &mut *lock(&first);
        *undelivered -= ready.len();
        if *undelivered == 0 {
            chunks.pop_front();
        }
        (!ready.is_empty()).then(|| std::mem::take(ready))
    }

    /// Updates the progress line. It is hidden while there is no chunk, as the workers are then
    /// waiting for input.
    fn show_progress(&self, elapsed: Duration) {
        let Delivery { done, progress_bar, .. } = &mut *lock(&self.delivery);
        if elapsed < PROGRESS_DELAY || lock(&self.chunks).is_empty() {
            *progress_bar = None;
            return;
        }
        let style =
            ProgressStyle::with_template("{wide_msg}").expect("the template is well formed");
        let message =
            format!("{done} done in {} s{}", elapsed.as_secs(), lock(&self.pool.job_status));
        progress_bar
            .get_or_insert_with(|| ProgressBar::no_length().with_style(style))
            .set_message(message);
        self.pool.wants_job_status.store(true, Relaxed);
    }
}

/// Cancels the work if a worker panics, as the others would otherwise wait for its answers for
/// ever.
struct CancelOnPanic<'a>(&'a WorkerPool);

impl Drop for CancelOnPanic<'_> {
    fn drop(&mut self) {
        self.0.is_cancelled.fetch_or(thread::panicking(), Relaxed);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
