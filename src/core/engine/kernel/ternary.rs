//! Bitwise logic on three vectors, which AVX-512 does in one instruction whatever the logic is.
//!
//! The compiler finds only some of these instructions by itself, so the kernel asks for them.

use fearless_simd::prelude::*;

use super::RowVector;

/// Computes bitwise logic on three vectors, as in `ternary!(a, b, c => a & (b | c))`.
macro_rules! ternary {
    ($a:ident, $b:ident, $c:ident => $logic:expr) => {{
        // Together, the bits of these three bytes go through every combination of inputs.
        const TRUTH_TABLE: i32 = {
            let [$a, $b, $c] = [0b1111_0000, 0b1100_1100, 0b1010_1010];
            $logic & 0xff
        };
        $crate::engine::kernel::ternary::in_one_instruction::<TRUTH_TABLE, _, _>([$a, $b, $c])
            .unwrap_or($logic)
    }};
}
pub(super) use ternary;

/// Whether [`ternary!`] takes one instruction on these vectors.
#[inline(always)]
pub(super) const fn has_ternary_logic<S: Simd, V: RowVector<S>>() -> bool {
    cfg!(target_arch = "x86_64") && S::u8s::LEN == 64 && V::ByteVector::LEN == 64
}

/// Applies a truth table to three vectors, or returns `None` if no single instruction can.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn in_one_instruction<const TRUTH_TABLE: i32, S: Simd, V: RowVector<S>>(
    [a, b, c]: [V; 3],
) -> Option<V> {
    use std::arch::x86_64::{__m512i, _mm512_ternarylogic_epi64};

    use fearless_simd::{Avx512, u8x64};

    fearless_simd::kernel!(
        #[inline(always)]
        fn apply<const TRUTH_TABLE: i32>(
            _avx512: Avx512,
            a: __m512i,
            b: __m512i,
            c: __m512i,
        ) -> __m512i {
            _mm512_ternarylogic_epi64::<TRUTH_TABLE>(a, b, c)
        }
    );

    #[inline(always)]
    fn to_register<S: Simd, V: RowVector<S>>(avx512: Avx512, rows: V) -> __m512i {
        u8x64::from_slice(avx512, rows.to_bytes().as_slice()).into()
    }

    if !has_ternary_logic::<S, V>() {
        return None;
    }
    let simd = a.token();
    let avx512 = simd.level().as_avx512()?;
    let result: u8x64<Avx512> = apply::<TRUTH_TABLE>(
        avx512,
        to_register(avx512, a),
        to_register(avx512, b),
        to_register(avx512, c),
    )
    .simd_into(avx512);
    Some(V::from_bytes(V::ByteVector::from_slice(simd, result.as_slice())))
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(super) fn in_one_instruction<const TRUTH_TABLE: i32, S: Simd, V: RowVector<S>>(
    _: [V; 3],
) -> Option<V> {
    None
}
