//! What the length of a chain adds to its rating.

/// The difficulty of a chain: `base`, plus 0.1 for each of the thresholds 4, 6, 8, 12, 16, 24 and
/// so on that is less than `length - 2`.
pub fn chain_difficulty(base: f64, length: usize) -> f64 {
    let thresholds = (4..).map(|halves: u32| (2 + halves as usize % 2) << (halves / 2 - 1));
    base + thresholds
        .take_while(|threshold| threshold + 2 < length)
        .fold(0.0, |bonus, _| bonus + 0.1)
}
