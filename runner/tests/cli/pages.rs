//! Invented puzzle pages, in the site's form.

pub const PART_1: &str = r#"<h2>--- Day 10: Pegs &amp; "Socks" ---</h2>
<p>The   socks <span title="hidden">hang</span> on <em>two lines</em> (your puzzle input).</p>
<p>For example:</p>
<pre><code>a &lt; b
<em>c</em> &gt; d
</code></pre>
<p>Here, <code><em>2</em></code> socks are dry.</p>
<p><em>How many socks are dry?</em></p>"#;

pub const PART_2: &str = r#"<h2 id="part2">--- Part Two ---</h2>
<p>It rains. In the example above, <em><code>007</code></em> socks are wet.</p>"#;

/// A page with these articles, of which the first few have an accepted answer.
pub fn page(articles: &[&str], accepted: &[&str]) -> String {
    let mut html = String::from("<!DOCTYPE html>\n<main><script>if (1 < 2) '<article>'</script>\n");
    for (index, article) in articles.iter().enumerate() {
        html += &format!("<article class=\"day-desc\">{article}\n</article>\n");
        if let Some(answer) = accepted.get(index) {
            html += &format!("<p>Your puzzle answer was <code>{answer}</code>.</p>");
        }
    }
    html + "</main>"
}
