--TEST--
A file without kinds, note codes or an ending gets them, and a class named sql stays a class
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$files = [
    'f' => 'a.php', 'strlen' => '', '{gc}' => '', '{max_depth}' => '', 'sql::quote' => 'db.php', 'sql::commit' => '',
    'sql::{closure:db.php:3}' => 'db.php', 'sql::SELECT ?' => '', 'sql::BEGIN' => '', 'http::get' => 'http.php',
    'http::GET example.com/' => '', 'load::a.php' => 'a.php', 'load::config' => 'load.php', 'run_init::tool' => 'tool',
    'eval::a.php:3' => 'a.php',
];
$document = native(['main()' => [1, 100]] + array_fill_keys(preg_filter('/^/', 'main() > ', array_keys($files)), [1, 1]));
foreach (array_values($files) as $i => $file) {
    $document['functions'][$i + 1][1] = $file;
}
$recorded = load($document);
$imported = Profile::fromEdges($recorded->edges());
foreach ($recorded->functions() as $name => $row) {
    echo "$name: $row[kind], without files {$imported->functions()[$name]['kind']}\n";
}
$kinds = fn (Profile $profile) => array_column($profile->functions(), 'kind');
var_dump($kinds(Profile::merge([$imported, $recorded])) === $kinds($recorded));
var_dump($kinds(Profile::merge([$recorded, $imported])) === $kinds($recorded));

$memory = 'The script ran out of memory (memory_limit).';
foreach (
    [
        ['notes' => [$memory, 'Raise memory_limit.']],
        ['notes' => ['A signal ended the script.']],
        ['notes' => [$memory], 'runs' => 3],
        ['note_codes' => ['mine'], 'notes' => [$memory], 'ending' => 'of a later version'],
        ['notes' => [$memory], 'note_codes' => ['one', 'too many']],
    ] as $meta
) {
    echo json_encode(array_values(array_slice(profile(['main()' => [1, 7]], ['meta' => $meta])->meta(), -6))), "\n";
}
echo $imported->meta()['duration'], "\n";
?>
--EXPECT--
main(): main, without files main
f: function, without files function
strlen: builtin, without files function
{gc}: gc, without files gc
{max_depth}: limit, without files limit
sql::quote: function, without files function
sql::commit: sql, without files function
sql::{closure:db.php:3}: function, without files function
sql::SELECT ?: sql, without files sql
sql::BEGIN: sql, without files sql
http::get: function, without files function
http::GET example.com/: http, without files http
load::a.php: load, without files load
load::config: function, without files function
run_init::tool: file, without files function
eval::a.php:3: eval, without files eval
bool(true)
bool(true)
[7,0,null,"memory",1,["memory_limit","other"]]
[7,0,null,"signal",1,["signal"]]
[7,0,null,null,3,["memory_limit"]]
[7,0,null,null,1,["mine"]]
[7,0,null,"memory",1,["memory_limit"]]
100
