- rule:
    name: W001
    message: The line is over 120 characters.
    flags: re.M
    patterns:
      - ^.{121,}$
- rule:
    name: W002
    message: The path is built by hand. Name its route with {% league_url %} or {% url %}.
    flags: re.I
    patterns:
      # It starts with a slash, or goes on after a variable or a tag with more than a query or an anchor.
      - (?:href|action|src|hx-(?:get|post)|data-(?:poll|share))="(?:/|(?:\{\{[^}]*\}\}|\{% (?:league_)?url [^%]*%\})(?:[\w/]|\{\{))
- rule:
    name: W003
    message: The rounds of this loop run together, since djlint trims a short loop. Use the join filter.
    flags: re.I
    patterns:
      - \{% for [^%]*%\}(?:[^<{\s].*|.*[^>}\s])\{% endfor
