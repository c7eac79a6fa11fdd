//! Memory that goes back to the operating system, so that a long-lived process stays small.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::Limit;

const HUGE_PAGE: usize = 2 << 20;
const WORTH_HUGE_PAGES: usize = HUGE_PAGE / 2;

/// A zeroed array straight from the operating system. Unlike the heap's memory, it costs nothing
/// until it is touched, and all of it goes back when it is dropped.
pub(crate) struct Pages<T> {
    map: MmapMut,
    bytes: usize,
    item: PhantomData<T>,
}

impl<T: Pod> Pages<T> {
    /// An array that may be touched only here and there.
    pub fn sparse(len: usize) -> Result<Pages<T>, Limit> {
        let bytes = len * size_of::<T>();
        let map = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE)).or(Err(Limit::Memory))?;
        Ok(Pages { map, bytes, item: PhantomData })
    }

    /// The memory in use once the first `len` items of a dense array have been written.
    pub fn bytes_for(&self, len: usize) -> usize {
        let page = if self.bytes >= WORTH_HUGE_PAGES { HUGE_PAGE } else { 1 };
        (len * size_of::<T>()).next_multiple_of(page)
    }

    /// An array that will be filled from the front, for which huge pages pay.
    pub fn dense(len: usize) -> Result<Pages<T>, Limit> {
        let pages = Pages::sparse(len)?;
        #[cfg(target_os = "linux")]
        if pages.bytes >= WORTH_HUGE_PAGES {
            // Only advice: small pages work too.
            let _ = pages.map.advise(memmap2::Advice::HugePage);
        }
        Ok(pages)
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map[..self.bytes])
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map[..self.bytes])
    }
}

/// When dropped after long work, hands back the heap memory that the work has freed. The GNU
/// allocator would otherwise keep most of it, behind a few small blocks that are still in use.
pub(crate) struct Tidy(Instant);

impl Tidy {
    pub fn after_long_work() -> Tidy {
        Tidy(Instant::now())
    }
}

impl Drop for Tidy {
    fn drop(&mut self) {
        if self.0.elapsed() > Duration::from_millis(100) {
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            #[expect(unsafe_code)]
            // SAFETY: the function takes no pointer, may be called from any thread at any time, and
            // touches only memory that is free.
            unsafe {
                libc::malloc_trim(0);
            }
        }
    }
}
