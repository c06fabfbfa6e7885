//! The SIMD loops behind `common::bits`. They are slow to compile, so they have a crate of their own.
