//! Parses URLs given on the command line.

use axum::http::Uri;

/// The origin, and the path.
fn parse(text: &str) -> Result<(String, Uri), &'static str> {
    let advice = "write a whole address, such as https://example.org";
    let url: Uri = text.trim().parse().map_err(|_| advice)?;
    let (scheme, usual_port) = match url.scheme_str() {
        Some("http") => ("http", 80),
        Some("https") => ("https", 443),
        _ => return Err(advice),
    };
    let host = url.host().filter(|host| !host.is_empty()).ok_or(advice)?;
    let plain = url.port().map_or(host.to_owned(), |n| format!("{host}:{n}"));
    if url.authority().is_none_or(|authority| authority.as_str() != plain) {
        return Err("only a name and a port can come after the //");
    }
    let host = if url.port_u16() == Some(usual_port) { host } else { &plain };
    Ok((format!("{scheme}://{}", host.to_lowercase()), url))
}

/// What a browser would send as `Origin` from a page at this address.
pub fn origin(text: &str) -> Result<String, &'static str> {
    Ok(parse(text)?.0)
}

/// The URL of the `/compile` endpoint of the service at this address.
pub fn compiler_address(text: &str) -> Result<String, &'static str> {
    let (origin, url) = parse(text)?;
    if url.query().is_some() {
        return Err("a site would publish what follows the ?, so leave that \
                    out, and start the service with --public");
    }
    let path = url.path().trim_end_matches('/').trim_end_matches("/compile");
    Ok(format!("{origin}{path}/compile"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_a_browser_would_write_them() {
        for (typed, site, route) in [
            ("https://A.example/", "https://a.example", "/compile"),
            ("HTTPS://a.example:443/b/", "https://a.example", "/b/compile"),
            ("http://[::1]:81/compile", "http://[::1]:81", "/compile"),
        ] {
            assert_eq!(origin(typed).unwrap(), site);
            assert_eq!(compiler_address(typed), Ok(format!("{site}{route}")));
        }
        for bad in ["", "a.example", "ftp://a", "http://u@a", "http://a:99999"]
        {
            assert!(origin(bad).is_err(), "{bad}");
        }
        assert!(compiler_address("http://a/?token=b").is_err());
    }
}
