--TEST--
A compiled template leads to the template's file, and to its line where that is certain
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';
require dirname(XPROF, 2) . '/cli/autoload.php';

$root = getcwd();
file_put_contents('posts.blade.php', <<<'BLADE'
    {{-- It was
         {{ $post->author }} --}}
    @foreach ($posts as $post)
        {{ $post->author }}
        <x-card :by="$post->author" />
        {{ $post->author }}
        <x-card :by="$post->author" :tags="$post->tags" />
    @endforeach
    BLADE);
file_put_contents('blade.php', <<<'PHP'

    <?php $__currentLoopData = $posts; foreach($__currentLoopData as $post): $loop = $__env->getLastLoop(); ?>
        <?php echo e($post->author); ?>

    <?php $component = Card::resolve(['by' => $post->author]); ?>
    <?php $component->withAttributes(['by' => sanitize($post->author)]); ?>
        <?php echo e($post->author); ?>

    <?php $component = Card::resolve(['by' => $post->author,'tags' => $post->tags]); ?>
    <?php $component->withAttributes(['by' => sanitize($post->author),'tags' => sanitize($post->tags)]); ?>
    <?php endforeach; $__env->popLoop(); ?>
    PHP . "<?php /**PATH $root/posts.blade.php ENDPATH**/ ?>");
$twigClass = fn (string $lines, string $path) => <<<PHP
    class Template {
        function doDisplay() {
            echo 1;
            echo 2; }
        public function getDebugInfo(): array { return array (  $lines,); }
        public function getSourceContext() { return new Source("{{ \\"a\\" }}", "row.twig", "$path"); } }

    PHP;
file_put_contents('twig.php', $twigClass('4 => 7,  3 => 2', "$root/row.twig") . $twigClass('9 => 12', ''));
file_put_contents('plain.php', '<?php echo 1;');

function show(string $file, array $lines, ?float $until = null): void
{
    $templates = new Xprof\Cli\Source\Templates(getcwd(), $until);
    echo implode(' ', array_map(fn ($line) => implode(':', $templates->find($file, $line) ?? ['none']), $lines)), "\n";
}

show('blade.php', [2, 3, 7, 9, 10]);
show('blade.php', [5, 11]);
show("$root/twig.php", [2, 3, 4, 10]);
show('plain.php', [1]);
show('missing.php', [1]);
echo "Recorded in a container:\n";
file_put_contents('moved.php', str_replace($root, '/var/www', file_get_contents('blade.php')));
echo implode(':', (new Xprof\Cli\Source\Templates($root, null, '/var/www'))->find('moved.php', 3)), "\n";
echo "Compiled without its path, which the profile may have:\n";
$lazy = 'Source::createWithLazyPath("", "row.twig", $this->getSourcePath(...))';
file_put_contents('lazy.php', preg_replace('/new Source.*"\)/', $lazy, $twigClass('3 => 2', '')));
show('lazy.php', [3]);
echo implode(':', (new Xprof\Cli\Source\Templates($root, null, null, ['row.twig' => 'views/row.twig']))->find('lazy.php', 3)), "\n";
echo "Compiled after the profile, or edited after compiling:\n";
show('blade.php', [3], time() - 60);
touch('posts.blade.php', time() + 60);
clearstatcache();
show('blade.php', [3]);
?>
--EXPECT--
posts.blade.php:3 posts.blade.php:4 posts.blade.php:6 posts.blade.php:7 posts.blade.php:7
posts.blade.php: posts.blade.php:
row.twig: row.twig:2 row.twig:7 row.twig:12
none
none
Recorded in a container:
posts.blade.php:4
Compiled without its path, which the profile may have:
row.twig:2
views/row.twig:2
Compiled after the profile, or edited after compiling:
posts.blade.php:
posts.blade.php:
