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
const TARGET_CHUNK_TIME: Duration = Duration::from_millis(1);

/// These two bound memory, however long the input is.
const MAX_CHUNK_LENGTH: usize = 512;
const MAX_CHUNKS_AHEAD: usize = 256;

/// How long a finished answer may wait to be printed.
const DELIVERY_INTERVAL: Duration = Duration::from_millis(50);

/// Work that is done sooner shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

/// The workers, and a line of progress on standard error if that is a terminal.
pub struct WorkerPool {
    size: usize,
    job_status: Mutex<String>,
    wants_job_status: AtomicBool,
    is_cancelled: AtomicBool,
}

/// The answers of a run that are ready, and how many are still to be delivered.
type Chunk<Answer> = Arc<Mutex<(Vec<Answer>, usize)>>;

/// The far end of the work.
struct Delivery<Deliver> {
    deliver: Deliver,
    outcome: Result<()>,
    done: usize,
    /// It is wiped when dropped, so it is never in the way of someone typing the next puzzle.
    progress_bar: Option<ProgressBar>,
}

/// What the workers on one feed share.
struct SharedWork<'a, NextJobs, Answer, Deliver> {
    pool: &'a WorkerPool,
    next_jobs: Mutex<NextJobs>,
    chunks: Mutex<VecDeque<Chunk<Answer>>>,
    delivery: Mutex<Delivery<Deliver>>,
}

impl WorkerPool {
    /// A crew of `threads`, or of one for each core.
    pub fn new(threads: Option<u16>) -> Self {
        let size = threads
            .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        let (job_status, wants_job_status, is_cancelled) = Default::default();
        Self { size, job_status, wants_job_status, is_cancelled }
    }

    /// For a long job to call often: it takes the job's `job_status` now and then, and says whether to go on.
    pub fn report_progress(&self, job_status: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.wants_job_status.load(Relaxed) && self.wants_job_status.swap(false, Relaxed) {
            *lock(&self.job_status) = format!(": {}", job_status());
        }
        if self.is_cancelled.load(Relaxed) { Break(()) } else { Continue(()) }
    }

    /// Does `work` on the jobs that `next_jobs` gives, up to so many at a time, until it gives none. The
    /// answers go to `deliver`, and an error from that ends the work.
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

    /// With no run in hand, the crew is waiting for input, and has no progress to show.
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

/// Calls the work off if a worker panics, as the others would wait for its answers for ever.
struct CancelOnPanic<'a>(&'a WorkerPool);

impl Drop for CancelOnPanic<'_> {
    fn drop(&mut self) {
        self.0.is_cancelled.fetch_or(thread::panicking(), Relaxed);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
