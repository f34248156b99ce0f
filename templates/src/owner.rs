use sudolink_link::Origin;

/// What pages say about the site that serves them.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub origin: &'a Origin,
    pub name: &'a str,
}
