"""Where in a name the public suffix ends."""

from tldextract import TLDExtract

# The bundled list, never a download. Its private part makes two github.io sites strangers.
_SUFFIX_LIST = TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)


def registrable_domain(name: str) -> str | None:
    """The site that a name belongs to: example.co.uk for www.example.co.uk. None for a public suffix."""
    labels = name.lower().split(".")
    suffix_labels = _SUFFIX_LIST(name).suffix.count(".") + 1  # an unlisted ending counts as one label
    if len(labels) <= suffix_labels or not all(labels):
        return None
    return ".".join(labels[-suffix_labels - 1 :])


def is_public_suffix(name: str) -> bool:
    """Whether strangers register names under this one. An unlisted label such as `localhost` is a host."""
    return registrable_domain(name) is None and bool(_SUFFIX_LIST(name).suffix)
