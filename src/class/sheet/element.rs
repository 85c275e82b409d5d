//! Finds where the elements of an XML text lie, so that one can be replaced while the rest stays.

use std::ops::Range;

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

pub(super) struct Element<'a> {
    xml: &'a str,
    tag: BytesStart<'a>,
    /// With its tags.
    pub(super) whole: Range<usize>,
    pub(super) inner: Range<usize>,
}

impl<'a> Element<'a> {
    /// `None`, here and below, if the XML is damaged.
    pub(super) fn root(xml: &'a str) -> Option<Self> {
        Self::all_in(xml, 0..xml.len())?.pop()
    }

    fn all_in(xml: &'a str, range: Range<usize>) -> Option<Vec<Self>> {
        let mut reader = Reader::from_str(xml.get(range.clone())?);
        let place = |reader: &Reader<_>| range.start + reader.buffer_position() as usize;
        let mut elements = Vec::new();
        loop {
            let start = place(&reader);
            let event = reader.read_event().ok()?;
            let mut inner = place(&reader)..place(&reader);
            let tag = match event {
                Event::Eof => return Some(elements),
                Event::Empty(tag) => tag,
                Event::Start(tag) => {
                    inner.end = range.start + reader.read_to_end(tag.name()).ok()?.end as usize;
                    tag
                }
                _ => continue,
            };
            elements.push(Self {
                xml,
                tag,
                whole: start..place(&reader),
                inner,
            });
        }
    }

    /// Those with this name, whatever its prefix.
    pub(super) fn children(&self, name: &str) -> Option<Vec<Self>> {
        let mut children = Self::all_in(self.xml, self.inner.clone())?;
        children.retain(|child| child.tag.local_name().as_ref() == name);
        Some(children)
    }

    pub(super) fn child(&self, name: &str) -> Option<Self> {
        self.children(name)?.pop()
    }

    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.tag.attributes().flatten();
        let found = attributes.find(|it| it.key.local_name().as_ref() == name)?;
        let value = found.normalized_value(XmlVersion::Implicit1_0).ok()?;
        Some(value.into_owned())
    }

    pub(super) fn number(&self, attribute: &str) -> Option<usize> {
        self.attribute(attribute)?.parse().ok()
    }

    /// Such as `x:`, or empty.
    pub(super) fn prefix(&self) -> String {
        match self.tag.name().prefix() {
            Some(prefix) => format!("{}:", prefix.as_ref()),
            None => String::new(),
        }
    }
}
