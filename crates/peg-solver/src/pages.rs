use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::Limit;

const HUGE_PAGE: usize = 2 << 20;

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

    /// An array that will be filled, for which huge pages pay.
    pub fn dense(len: usize) -> Result<Pages<T>, Limit> {
        let pages = Pages::sparse(len)?;
        #[cfg(target_os = "linux")]
        if pages.bytes >= HUGE_PAGE / 8 {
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
