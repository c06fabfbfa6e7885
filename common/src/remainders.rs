use num_integer::Integer;

/// The least number, from 0 up, that leaves each `(remainder, modulus)`, or `None` if they
/// contradict each other.
///
/// A remainder may be negative or larger than its modulus, and the moduli may share factors.
///
/// ```
/// use common::chinese_remainder;
///
/// assert_eq!(chinese_remainder([(2, 3), (-2, 5), (2, 7)]), Some(23));
/// assert_eq!(chinese_remainder([(1, 4), (2, 6)]), None);
/// ```
///
/// # Panics
/// If a modulus is not positive, or their least common multiple does not fit in an `i64`.
#[track_caller]
pub fn chinese_remainder(remainders: impl IntoIterator<Item = (i64, i64)>) -> Option<i64> {
    // The numbers that fit so far are `least` and every `period` after it. Both stay within an
    // `i64`, so no product of two overflows.
    let mut least = 0i128;
    let mut period = 1i128;
    for (remainder, modulus) in remainders {
        assert!(modulus > 0, "a modulus has to be positive, and {modulus} is not");
        let shortfall = i128::from(remainder) - least;
        let modulus = i128::from(modulus);
        // `x` periods move the remainder on by `gcd`, and no number of them moves it by less.
        let bezout = period.extended_gcd(&modulus);
        if shortfall % bezout.gcd != 0 {
            return None;
        }
        let choices = modulus / bezout.gcd;
        least += period * (shortfall / bezout.gcd % choices * bezout.x).rem_euclid(choices);
        period *= choices;
        assert!(
            i64::try_from(period).is_ok(),
            "the least common multiple of the moduli does not fit in an i64"
        );
    }
    Some(least as i64)
}
