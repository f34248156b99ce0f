//! Random numbers that are the same on every host, for ever: the daily puzzles rest on them.

/// xoshiro256**. Its state is too wide for the streams of two seeds ever to meet.
pub struct Random([u64; 4]);

impl Random {
    /// Each word of the state is its own hash of the seed.
    pub fn new(seed: &[u8]) -> Self {
        let hash = |word| seed.iter().fold(mix(word), |hash, &byte| mix(hash ^ u64::from(byte)));
        Self([1, 2, 3, 4].map(hash))
    }

    #[inline]
    fn next(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 17), (d ^ b).rotate_left(45)];
        b.wrapping_mul(5).rotate_left(7).wrapping_mul(9)
    }

    /// A number below a small `bound`, worked out in 64 bits whatever the width of `usize`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One round of SplitMix64.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_are_those_of_the_published_generators() {
        let mut random = Random([1, 2, 3, 4]);
        assert_eq!([(); 4].map(|()| random.next()), [11520, 0, 1509978240, 1215971899390074240]);
        assert_eq!(mix(0), 0xe220_a839_7b1d_cdaf);
    }
}
