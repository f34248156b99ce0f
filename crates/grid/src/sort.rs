//! One copy of the standard sort for all types. Each copy adds kilobytes to the browser's download.

use std::cmp::Ordering;

/// A stable sort.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<_> = items.iter().map(key).collect();
    permute(order(keys.len(), &|a, b| keys[a].cmp(&keys[b])), &mut |a, b| items.swap(a, b));
}

/// The same by a comparison.
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    permute(order, &mut |a, b| items.swap(a, b));
}

/// Puts the items in their own order.
pub fn sort<T: Clone + Ord>(items: &mut [T]) {
    sort_by_key(items, T::clone);
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Swaps along each cycle, until each place has the item that `order` names for it.
fn permute(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut at = start;
        loop {
            let from = std::mem::replace(&mut order[at], at);
            if from == start {
                break;
            }
            swap(at, from);
            at = from;
        }
    }
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    for count in 0..60_usize {
        let mut ours: Vec<_> = (0..count).map(|at| (at * at * count % 7, at)).collect();
        let mut theirs = ours.clone();
        sort_by_key(&mut ours, |it| it.0);
        theirs.sort_by_key(|it| it.0);
        assert_eq!(ours, theirs);
    }
}
