/// Takes `items` through `find_place` and then `store`, four at a time, one from each quarter of the list.
///
/// A CPU that guards against speculative store bypass, as cloud machines do, holds every load until the addresses of all
/// earlier stores are known. One item at a time, a counting sort would then wait for memory twice for each.
#[inline(always)]
pub(super) fn in_batches<T: Copy, P>(items: &[T], mut find_place: impl FnMut(T) -> P, mut store: impl FnMut(T, P)) {
    let quarter = items.len() / 4;
    let (whole, rest) = items.split_at(4 * quarter);
    let [first, second, third, fourth] = std::array::from_fn(|part| &whole[part * quarter..][..quarter]);
    for (((&a, &b), &c), &d) in first.iter().zip(second).zip(third).zip(fourth) {
        let [for_a, for_b, for_c, for_d] = [find_place(a), find_place(b), find_place(c), find_place(d)];
        store(a, for_a);
        store(b, for_b);
        store(c, for_c);
        store(d, for_d);
    }
    for &item in rest {
        store(item, find_place(item));
    }
}
