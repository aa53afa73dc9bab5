--TEST--
--own-path corrects what is the user's own code, and without stacks only self costs are estimates
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';
require __DIR__ . '/blog.inc';
require dirname(XPROF, 2) . '/cli/autoload.php';

use Xprof\Cli\Analysis\Figures;
use Xprof\Profile;

function show(string $title, Figures $figures): void
{
    $own = $figures->ownOnly();
    $costs = array_intersect_key($own->column('self_wt'), array_flip(array_filter($own->names(), $own->isOwn(...))));
    echo "$title: ", json_encode($costs), ' of ', array_sum($own->column('self_wt')), "\n";
    echo implode('', array_map(fn ($note) => "  $note\n", $own->meta['notes']));
}

$profile = Profile::load(blog('blog.xprof'));
show('guessed', new Figures($profile));
$globs = ['*/vendor/text', './wp-content/plugins/related/*.php', 'C:\www\wp-content\**\single.php', 'src', '/*'];
foreach ($globs as $glob) {
    show($glob, new Figures($profile, [$glob]));
}

$document = ['nodes' => [], 'meta' => ['flags' => 0]] + json_decode(file_get_contents('blog.xprof'), true);
file_put_contents('flat.xprof', json_encode($document));
$flat = new Figures(Profile::load('flat.xprof'));
show('without stacks', $flat);
echo $flat->ownOnly()->value('sql::SELECT meta', 'ct'), ' ', $flat->ownOnly()->value('sql::SELECT meta', 'wt'), "\n";
show('without files', new Figures(Profile::fromEdges(['main()' => ['ct' => 1, 'wt' => 5]])));

echo "Blamed:\n";
$figures = new Figures($profile);
foreach ($figures->blame()->rows($figures->tree()->own('wt')) as $row) {
    echo "  $row[name] for ", $row['caller'] ?? 'itself', "\n";
}
?>
--EXPECT--
guessed: {"main()":2000,"view::single.php":5000,"related":44000} of 100000
*/vendor/text: {"main()":2000,"view::single.php":5000,"related":14000,"Text\\Diff::run":30000} of 100000
./wp-content/plugins/related/*.php: {"main()":2000,"related":14000,"Text\\Diff::run":30000} of 100000
C:\www\wp-content\**\single.php: {"main()":2000,"view::single.php":5000} of 100000
src: {"main()":2000,"view::single.php":5000,"related":44000} of 100000
  --own-path src matches no file of the profile. Its paths look like index.php.
/*: {"main()":0,"run_init::index.php":2000,"do_action":0,"wpdb::query":10000,"load_template":0,"view::single.php":5000,"the_content":0,"apply_filters":0,"related":4000,"Text\\Diff::run":30000,"get_meta":0} of 100000
without stacks: {"main()":2000,"view::single.php":5000,"related":42620.689} of 100000
  The stacks are estimated, so it is an estimate which of your functions the libraries worked for: self costs and callers. A function's calls and total are exact.
20 40000
without files: {"main()":5} of 5
  The profile names no files, so nothing tells your own code from the rest.
Blamed:
  sql::SELECT meta for related
  levenshtein for related
  wpdb::query for related
  sql::SELECT 1 for hook::init
  view::single.php for itself
  related for itself
  run_init::index.php for itself
  hook::the_content for view::single.php
