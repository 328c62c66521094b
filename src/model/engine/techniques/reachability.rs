//! Which nodes of a graph can be reached from which, as a square bit matrix.

use std::ops::Range;

/// For each node, a row of bits: the start nodes from which it is reached.
#[derive(Clone)]
pub struct Reachability {
    words_per_node: usize,
    words: Vec<u64>,
}

impl Reachability {
    pub fn empty(nodes: usize) -> Self {
        let words_per_node = nodes.div_ceil(64);
        Self { words_per_node, words: vec![0; nodes * words_per_node] }
    }

    pub fn each_from_itself(nodes: usize) -> Self {
        let mut reach = Self::empty(nodes);
        for node in 0..nodes {
            reach.words[node * reach.words_per_node + node / 64] = 1 << (node % 64);
        }
        reach
    }

    fn row(&self, node: usize) -> Range<usize> {
        node * self.words_per_node..(node + 1) * self.words_per_node
    }

    pub fn has(&self, node: usize, start: usize) -> bool {
        self.words[self.row(node)][start / 64] >> (start % 64) & 1 == 1
    }

    /// The start nodes in `among` that reach `node`.
    pub fn starts(&self, node: usize, among: Range<usize>) -> impl Iterator<Item = usize> {
        let row = &self.words[self.row(node)];
        let in_word = move |index: usize| {
            let rest = |word: &u64| Some(word & word.wrapping_sub(1));
            let words = std::iter::successors(Some(row[index]), rest).take_while(|&word| word != 0);
            words.map(move |word| index * 64 + word.trailing_zeros() as usize)
        };
        (among.start / 64..among.end.div_ceil(64))
            .flat_map(in_word)
            .filter(move |start| among.contains(start))
    }

    /// What each start reaches by following one more edge. An edge is `[from, to]`.
    pub fn along(&self, edges: impl Iterator<Item = [usize; 2]>) -> Self {
        let mut next = Self { words: vec![0; self.words.len()], ..*self };
        for [from, to] in edges {
            let sources = &self.words[self.row(from)];
            for (word, source) in next.words[self.row(to)].iter_mut().zip(sources) {
                *word |= source;
            }
        }
        next
    }

    /// Removes the pairs that are already in `reached`, and adds the others to it. Returns whether
    /// any was new.
    pub fn keep_new(&mut self, reached: &mut Self) -> bool {
        for (word, old) in self.words.iter_mut().zip(&mut reached.words) {
            *word &= !*old;
            *old |= *word;
        }
        self.words.iter().any(|&word| word != 0)
    }
}
