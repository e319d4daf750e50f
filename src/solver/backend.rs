//! Chooses the vector instructions at run time. The searches are written once, on arrays of words, and compiled for
//! each instruction set. Intrinsics are used only for what the compiler cannot do, such as packing the lanes that fit.

#![allow(unsafe_code)]

use std::num::NonZeroUsize;

/// The number of threads that keeps all cores busy.
pub(super) fn available_threads() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// A set of vector instructions. Having a value proves that this CPU supports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instructions {
    /// What every CPU of the target has: SSE2 on x86-64, NEON on 64-bit ARM, plain words elsewhere.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Backend {
    /// Every back end that this CPU can run, slowest first.
    pub fn available() -> Vec<Self> {
        let mut backends = Vec::new();
        backends.push(Self(Instructions::Portable));
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt") {
            backends.push(Self(Instructions::Avx2));
            if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vpopcntdq") {
                backends.push(Self(Instructions::Avx512));
            }
        }
        backends
    }

    /// The fastest back end that this CPU can run.
    pub fn best() -> Self {
        Self::available().pop().unwrap_or(Self(Instructions::Portable))
    }

    /// The name of the instruction set.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable if cfg!(target_arch = "aarch64") => "NEON",
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "AVX-512",
        }
    }

    #[inline(always)]
    pub(super) fn instructions(self) -> Instructions {
        self.0
    }

    /// Runs `job`, compiled for these instructions. `job` and all that it calls must be `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<T>(self, job: impl FnOnce(Self) -> T) -> T {
        match self.0 {
            Instructions::Portable => job(Self(Instructions::Portable)),
            // SAFETY: `Backend::available` makes this value only after detecting the features enabled there.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { run_avx2(job) },
            // SAFETY: the same.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { run_avx512(job) },
        }
    }

    /// The same back end without AVX-512, for code that the compiler would fill with slow gathers and scatters.
    pub(super) fn up_to_avx2(self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Instructions::Avx512 {
            return Self(Instructions::Avx2);
        }
        self
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn run_avx2<T>(job: impl FnOnce(Backend) -> T) -> T {
    job(Backend(Instructions::Avx2))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vpopcntdq,bmi2,popcnt")]
fn run_avx512<T>(job: impl FnOnce(Backend) -> T) -> T {
    job(Backend(Instructions::Avx512))
}
