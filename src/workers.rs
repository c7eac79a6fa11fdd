//! Threads with a bounded queue, for work that must stay off the async threads.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use tokio::sync::{mpsc, oneshot};

type Job = Box<dyn FnOnce() + Send>;

/// How readily a pool gives up the processor to presses, as a Unix nice value.
#[derive(Clone, Copy)]
pub enum Priority {
    Press = 0,
    Soon = 10,
    Patient = 15,
    Idle = 19,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum WorkError {
    #[error("the queue is full")]
    Full,
    #[error("the job panicked")]
    Panicked,
}

#[derive(Clone)]
pub struct WorkerPool {
    queue: mpsc::Sender<Job>,
}

impl WorkerPool {
    /// The threads end when the last clone is dropped.
    pub fn new(name: &str, threads: usize, capacity: usize, priority: Priority) -> WorkerPool {
        let (queue, jobs) = mpsc::channel::<Job>(capacity);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..threads.max(1) {
            let jobs = Arc::clone(&jobs);
            let work = move || {
                lower(priority);
                let next = || jobs.lock().ok()?.blocking_recv();
                while let Some(job) = next() {
                    // The panic has been logged, and the caller sees its channel close.
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            };
            std::thread::Builder::new().name(name.into()).spawn(work).expect("threads can be made");
        }
        WorkerPool { queue }
    }

    /// Queues `work` at once, or refuses it. It runs even if the result is not awaited.
    pub fn offer<T: Send + 'static, W: FnOnce() -> T + Send + 'static>(
        &self,
        work: W,
    ) -> Result<impl Future<Output = Result<T, WorkError>> + use<T, W>, WorkError> {
        let (job, result) = package(work);
        self.queue.try_send(job).map_err(|_| WorkError::Full)?;
        Ok(async { result.await.map_err(|_| WorkError::Panicked) })
    }

    /// Waits for room in the queue, and then for the result.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        let (job, result) = package(work);
        self.queue.send(job).await.map_err(|_| WorkError::Panicked)?;
        result.await.map_err(|_| WorkError::Panicked)
    }

    pub fn waiting(&self) -> usize {
        self.queue.max_capacity() - self.queue.capacity()
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn package<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> (Job, oneshot::Receiver<T>) {
    let (done, result) = oneshot::channel();
    (Box::new(move || drop(done.send(work()))), result)
}

/// Only Linux keeps a nice value for each thread; elsewhere it would slow the whole process.
fn lower(priority: Priority) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(priority as i32);
    #[cfg(not(target_os = "linux"))]
    let _ = priority;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let pool = WorkerPool::new("test", 1, 1, Priority::Press);
        let (release, held) = std::sync::mpsc::channel::<()>();
        let (started, running) = oneshot::channel();
        let busy = pool.offer(move || (started.send(()), held.recv())).unwrap();
        running.await.unwrap();
        let queued = pool.offer(|| 2).unwrap();
        assert_eq!(pool.offer(|| 3).err(), Some(WorkError::Full));
        drop(release);
        assert!(busy.await.is_ok());
        assert_eq!(queued.await, Ok(2));
    }

    #[tokio::test]
    async fn a_panic_costs_one_job_and_no_thread() {
        let pool = WorkerPool::new("test", 1, 1, Priority::Press);
        assert_eq!(pool.run(|| -> u8 { panic!("on purpose") }).await, Err(WorkError::Panicked));
        assert_eq!(pool.run(|| 1).await, Ok(1));
    }
}
