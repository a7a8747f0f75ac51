//! Makes glibc's allocator hold little more memory than the program uses. With any other allocator,
//! these functions do nothing.

/// Tunes the allocator. This must be called before there is a second thread.
pub fn configure() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::configure();
}

/// Gives freed memory back to the system, including any that lies between blocks in use.
pub fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::trim();
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
mod glibc {
    use std::ffi::c_int;

    use crate::memory::limits;

    pub fn configure() {
        // By default glibc keeps freed blocks of up to 32 MiB, so that `--memory 64M` would peak at
        // over 100 MiB.
        set_option(libc::M_MMAP_THRESHOLD, 1 << 18);
        // By default each thread gets an arena, which reserves 64 MiB of the address space.
        if limits::address_space_limit().is_some() {
            set_option(libc::M_ARENA_MAX, 1);
        }
    }

    fn set_option(option: c_int, value: c_int) {
        // SAFETY: `mallopt` takes two integers, and is called before there is a second thread.
        unsafe { libc::mallopt(option, value) };
    }

    pub fn trim() {
        // SAFETY: `malloc_trim` takes an integer, locks each arena, and touches no block in use.
        unsafe { libc::malloc_trim(0) };
    }
}
