<?php

declare(strict_types=1);

namespace Benchmark\Findings;

use Site\Application;
use Site\Site;

/** A fault for each finding about time. */
final class Faults
{
    /** @return list<Fault> */
    public static function all(): array
    {
        $setUp = [...self::laravelCaches(), ...self::symfonyCaches(), ...self::php()];
        return [...$setUp, ...self::waits(), ...self::code(), ...self::queries()];
    }

    /** @return list<Fault> */
    private static function laravelCaches(): array
    {
        $fault = static fn (string $cache, string $title, \Closure $prepare) => new Fault(
            "laravel-$cache",
            Application::Laravel,
            "not_cached: $title not cached",
            static fn (Copy $copy) => [$prepare($copy), $copy->run(PHP_BINARY, 'artisan', "$cache:clear")],
            static fn (Copy $copy) => $copy->run(PHP_BINARY, 'artisan', "$cache:cache"),
        );
        $get = "Route::get('/products',";
        $variables = implode(array_map(static fn (int $n) => "\nSHOP_$n=value", range(1, 150)));
        $routes = 'foreach (range(1, 300) as $n) {
            Route::get("/p$n/{id}", [ProductController::class, "show"])->name("p$n");
        }';
        $viewCache = static fn (string $value) => static fn (Copy $copy) => [
            $copy->write('config/view.php', "<?php return ['cache' => $value];"),
            $copy->run(PHP_BINARY, 'artisan', 'config:cache'),
        ];
        return [
            $fault('config', 'Configuration', static fn (Copy $copy) => $copy->edit(
                '.env',
                "\nAPP_KEY",
                "$variables\nAPP_KEY",
            )),
            $fault('event', 'Events', static fn (Copy $copy) => array_map(static fn (int $n) => $copy->write(
                "app/Listeners/L$n.php",
                "<?php namespace App\\Listeners; class L$n { function handle(\\App\\Sold \$event) {} }",
            ), range(1, 150))),
            new Fault(
                'laravel-view',
                Application::Laravel,
                'not_cached: Views not cached',
                $viewCache('false'),
                static fn (Copy $copy) => [$viewCache('true')($copy), $copy->run(PHP_BINARY, 'artisan', 'view:cache')],
            ),
            $fault('route', 'Routes', static fn (Copy $copy) => $copy->edit('routes/web.php', $get, $routes . $get)),
        ];
    }

    /** @return list<Fault> */
    private static function symfonyCaches(): array
    {
        $configured = static function (
            string $name,
            string $title,
            string $setting,
            string $code = '',
            ?\Closure $prepare = null,
        ): Fault {
            $kernel = ['src/Kernel.php', '$container->services()'];
            $pool = '$container->extension("framework", [
                "cache" => ["pools" => ["none" => ["adapter" => "cache.adapter.array"]]],
            ]);';
            return new Fault(
                "symfony-$name",
                Application::Symfony,
                "not_cached: $title not cached",
                static fn (Copy $copy) => [
                    $prepare?->__invoke($copy),
                    self::add($copy, Application::Symfony, $code),
                    $copy->edit($kernel[0], $kernel[1], "$pool $setting $kernel[1]"),
                    $copy->warmSymfony(),
                ],
                static fn (Copy $copy) => [$copy->edit($kernel[0], $setting, ''), $copy->warmSymfony()],
            );
        };
        $orm = static fn (string $cache) => "\$container->extension('doctrine', [
            'orm' => ['{$cache}_cache_driver' => ['type' => 'pool', 'pool' => 'none']],
        ]);";
        $columns = implode(array_map(static fn (int $n) => "#[ORM\\Column] public string \$field$n;", range(1, 15)));
        $entities = static fn (Copy $copy) => array_map(static fn (int $n) => $copy->write(
            "src/Entity/Kind$n.php",
            "<?php namespace App\\Entity; use Doctrine\\ORM\\Mapping as ORM; #[ORM\\Entity]
            class Kind$n { #[ORM\\Id, ORM\\Column] public int \$id;
                #[ORM\\ManyToOne] public Author \$author; $columns }",
        ), range(1, 30));
        $repositories = 'foreach (range(1, 30) as $n) { $entities->getRepository("App\Entity\Kind$n"); }';
        $dql = 'foreach (range(1, 25) as $n) {
            $entities->createQuery("SELECT p FROM " . Post::class . " p JOIN p.author a WHERE p.year = $n")->getSQL();
        }';
        $forget = 'opcache_invalidate($built = __DIR__ . "/../var/cache/prod/App_KernelProdContainer.php", true);
            @unlink($built);';
        $yaml = 'require_once "Symfony/Component/Yaml/autoload.php";
            $prices = \Symfony\Component\Yaml\Yaml::parseFile("../prices.yaml");';
        $tools = array_map(static fn (int $n) => "tool$n", range(1, 300));
        $prices = array_fill_keys($tools, ['cents' => 450, 'unit' => 'each']);
        $items = array_map(static fn (string $tool) => "$tool:\n  cents: 450\n  unit: each\n", $tools);
        $entry = 'public/index.php';
        return [
            new Fault(
                'autoloader',
                Application::Symfony,
                'autoloader: Autoloader',
                static fn (Copy $copy) => $copy->run('composer', 'dump-autoload', '--no-dev'),
                static fn (Copy $copy) => $copy->run('composer', 'dump-autoload', '--no-dev', '--optimize'),
            ),
            new Fault(
                'symfony-container',
                Application::Symfony,
                'not_cached: Container not cached',
                static fn (Copy $copy) => $copy->edit($entry, '(static function', "$forget (static function"),
                static fn (Copy $copy) => [$copy->edit($entry, $forget, ''), $copy->warmSymfony()],
            ),
            $configured('twig', 'Templates', '$container->extension("twig", ["cache" => false]);'),
            $configured('metadata', 'Metadata', $orm('metadata'), $repositories, $entities),
            $configured('dql', 'DQL', $orm('query'), $dql),
            new Fault(
                'yaml',
                Application::Symfony,
                'not_cached: YAML not cached',
                static fn (Copy $copy) => [
                    $copy->write('prices.yaml', implode($items)),
                    self::add($copy, Application::Symfony, $yaml),
                ],
                static fn (Copy $copy) => [
                    $copy->write('prices.php', '<?php return ' . var_export($prices, true) . ';'),
                    $copy->edit(self::page(Application::Symfony)[0], $yaml, '$prices = require "../prices.php";'),
                ],
            ),
            new Fault(
                'symfony-debug',
                Application::Symfony,
                'debug_mode: Debug mode',
                static fn (Copy $copy) => $copy->edit($entry, ', false)', ', true)'),
                static fn (Copy $copy) => [$copy->edit($entry, ', true)', ', false)'), $copy->warmSymfony()],
            ),
        ];
    }

    /** @return list<Fault> */
    private static function php(): array
    {
        $opcache = static fn (string $name, string $title, string $key, string $bad, string $good) => new Fault(
            "opcache-$name",
            $name === 'off' ? Application::WordPress : Application::Laravel,
            "opcache: Opcache $title",
            static fn (Copy $copy) => $copy->settings += [$key => $bad, 'opcache.interned_strings_buffer' => '4'],
            static fn (Copy $copy) => $copy->settings[$key] = $good,
        );
        $xdebug = Site::provided('XPROF_TEST_PEERS') . '/xdebug.so';
        $capitals = 'foreach (range(1, 200) as $n) { mb_convert_case("äpfel und birnen, sorte $n", MB_CASE_TITLE); }';
        return [
            $opcache('off', 'is off', 'opcache.enable', '0', '1'),
            $opcache('full', 'is full', 'opcache.memory_consumption', '12', '24'),
            $opcache('files', 'has too many files', 'opcache.max_accelerated_files', '200', '20000'),
            new Fault(
                'xdebug',
                Application::Laravel,
                'debug_mode: Xdebug',
                static fn (Copy $copy) => $copy->settings['zend_extension'] = $xdebug,
                static fn (Copy $copy) => $copy->settings['xdebug.mode'] = 'off',
            ),
            new Fault(
                'polyfill',
                Application::Symfony,
                'polyfill: Polyfill for mbstring',
                static fn (Copy $copy) => [
                    self::add($copy, Application::Symfony, $capitals),
                    $copy->extensions = array_values(array_diff($copy->extensions, ['mbstring'])),
                ],
                static fn (Copy $copy) => $copy->extensions[] = 'mbstring',
            ),
        ];
    }

    /** @return list<Fault> */
    private static function waits(): array
    {
        $queue = 'file_put_contents(base_path("queue"), "job\n", FILE_APPEND);';
        $session = 'session_id("same"); session_start();';
        $hold = static fn (string $release) => static fn (Copy $copy) => $copy->write(
            'other/index.php',
            "<?php $session $release echo 'started'; flush(); usleep(40000);",
        );
        $connect = '$db = new mysqli("localhost", "root", "", "wordpress", 0, getenv("XPROF_TEST_MYSQL_SOCKET"));';
        $urls = 'array_map(fn ($host) => curl_init("http://$host/"), file(base_path("hosts"), FILE_IGNORE_NEW_LINES))';
        $together = '$all = curl_multi_init(); foreach (' . $urls . ' as $one) { curl_multi_add_handle($all, $one); }
            do { curl_multi_exec($all, $running); } while ($running && curl_multi_select($all) >= 0);';
        $slowServers = static fn (Copy $copy) => [
            $copy->write('other/index.php', '<?php usleep(15000);'),
            $copy->write('hosts', implode("\n", array_map(static fn () => $copy->serve('other'), range(1, 4)))),
        ];
        $mail = 'mail("root", "Sold", "");';
        $sendmail = static fn (Copy $copy) => $copy->settings['sendmail_path'] = '"cat >/dev/null; sleep 0.02"';
        return [
            self::inCode('sleep', Application::Laravel, 'blocking_call: Sleep', 'usleep(20000);', ''),
            self::inCode('process', Application::Laravel, 'blocking_call: Process', 'exec("sleep 0.02");', $queue),
            self::inCode('mail', Application::Laravel, 'blocking_call: Mail', $mail, $queue, $sendmail),
            self::inCode(
                'connecting',
                Application::WordPress,
                'blocking_call: Connecting',
                "foreach (range(1, 150) as \$n) { $connect \$db->stat(); }",
                "$connect foreach (range(1, 150) as \$n) { \$db->stat(); }",
            ),
            self::inCode(
                'serial-requests',
                Application::Laravel,
                'serial_requests: Requests in series',
                "foreach ($urls as \$one) { curl_exec(\$one); }",
                $together,
                $slowServers,
            ),
            new Fault(
                'session-lock',
                Application::Laravel,
                'blocking_call: Session lock',
                static fn (Copy $copy) => [
                    self::add($copy, Application::Laravel, $session),
                    $hold('')($copy),
                    $copy->write('url', 'http://' . $copy->serve('other', ['opcache.enable' => '0'])),
                ],
                $hold('session_write_close();'),
                beforeRequest: static fn (Copy $copy) => fopen((string) file_get_contents("$copy->folder/url"), 'r'),
            ),
        ];
    }

    /** @return list<Fault> */
    private static function code(): array
    {
        $lookUp = '$codes = array_map(fn ($n) => "c$n", range(1, 3000));';
        $markdown = '\Illuminate\Support\Str::markdown("Made for *apples* and **pears**.")';
        // Without any garbage, PHP would learn to collect ever less often.
        $graph = '$all = []; foreach (range(1, 100000) as $n) {
            $node = new \stdClass(); $node->all = &$all; $node->self = $node; $n % 40 && $all[] = $node;
        }';
        return [
            self::inCode(
                'hot-builtin',
                Application::Laravel,
                'hot_spot: Hot spot',
                "$lookUp foreach (\$codes as \$code) { in_array(\$code, \$codes); }",
                "$lookUp \$keys = array_flip(\$codes); foreach (\$codes as \$code) { isset(\$keys[\$code]); }",
            ),
            self::inCode(
                'hot-library',
                Application::Laravel,
                'hot_spot: Hot spot',
                "foreach (range(1, 100) as \$n) { \$notes[] = $markdown; }",
                "\$note = $markdown; foreach (range(1, 100) as \$n) { \$notes[] = \$note; }",
            ),
            self::inCode('collector', Application::Laravel, 'collector: Collector', $graph, "gc_disable(); $graph"),
        ];
    }

    /** @return list<Fault> */
    private static function queries(): array
    {
        $count = '$GLOBALS["wpdb"]->get_var("SELECT COUNT(*) FROM wp_posts WHERE post_status = \'publish\'")';
        $controller = 'app/Http/CategoryController.php';
        $loop = static fn (string $name, Application $application, string $bad, string $good) =>
            self::inCode("n-plus-one-$name", $application, 'n_plus_one: N+1', $bad, $good);
        $pdo = static fn (string $name, string $table) => $loop(
            $name,
            Application::Laravel,
            "\$db = \\DB::getPdo(); foreach (range(1, 120) as \$id) {
                \$rows[\$id] = \$db->query(\"SELECT * FROM $table = \$id\")->fetchAll();
            }",
            "\$ids = implode(',', range(1, 120));
            foreach (\\DB::getPdo()->query(\"SELECT * FROM $table IN (\$ids)\")->fetchAll() as \$row) {
                \$rows[\$row['product_id']][] = \$row;
            }",
        );
        $reviews = "\\DB::table('reviews')";
        $plugin = 'wp-content/plugins/related-posts/related-posts.php';
        $views = '$wpdb->get_var($wpdb->prepare($query, $id))';
        $allViews = '($GLOBALS["views"] ??= $wpdb->get_results("SELECT post_id, meta_value FROM wp_postmeta
            WHERE meta_key = \'views\' AND post_id IN (" . implode(",", array_column($GLOBALS["posts"], "ID")) . ")",
            OBJECT_K))[$id]->meta_value';
        $manyPosts = static fn (Copy $copy) => (new \PDO("sqlite:$copy->folder/var/blog.sqlite"))->exec("
            WITH RECURSIVE ids(id) AS (SELECT 101 UNION SELECT id + 1 FROM ids WHERE id < 300)
            REPLACE INTO Author (id, name) SELECT id, 'Picker ' || id FROM ids;
            REPLACE INTO Post (id, title, body, year, author_id)
                SELECT id, name, '', 2023, id FROM Author WHERE id > 100
        ");
        $posts = '$entities->getRepository(Post::class)->findBy([\'year\' => $year])';
        $joined = '$entities->createQuery("SELECT p, a FROM " . Post::class . " p JOIN p.author a WHERE p.year = ?1")
            ->setParameter(1, $year)->getResult()';
        return [
            self::inCode(
                'duplicate-query',
                Application::WordPress,
                'duplicate_query: Duplicate query',
                "foreach (range(1, 150) as \$n) { \$total = $count; }",
                "\$total = $count;",
            ),
            new Fault(
                'n-plus-one',
                Application::Laravel,
                'n_plus_one: N+1',
                static fn () => null,
                static fn (Copy $copy) => $copy->edit($controller, '->products', '->products->load("reviews")'),
                '/index.php/categories/3',
            ),
            $loop(
                'pivot',
                Application::Laravel,
                'foreach (Product::all() as $one) { $one->tags; }',
                'foreach (Product::with("tags")->get() as $one) { $one->tags; }',
            ),
            $loop(
                'find',
                Application::Laravel,
                'foreach (range(1, 100) as $id) { $found[$id] = Product::find($id); }',
                '$found = Product::findMany(range(1, 100))->keyBy("id");',
            ),
            $loop(
                'builder',
                Application::Laravel,
                "foreach (range(1, 100) as \$id) {
                    \$stars[\$id] = {$reviews}->where('product_id', \$id)->avg('stars');
                }",
                "\$stars = {$reviews}->whereIn('product_id', range(1, 100))->groupBy('product_id')
                    ->selectRaw('product_id, avg(stars) AS stars')->pluck('stars', 'product_id');",
            ),
            self::inCode(
                'duplicate-relation',
                Application::Laravel,
                'duplicate_query: Duplicate query',
                'foreach (Product::all() as $one) { $one->category; }',
                'foreach (Product::all() as $one) { $known[$one->category_id] ??= $one->category; }',
            ),
            $pdo('pdo', 'reviews WHERE product_id'),
            $pdo('pdo-scan', 'reviews NOT INDEXED WHERE product_id'),
            new Fault(
                'n-plus-one-wpdb',
                Application::WordPress,
                'n_plus_one: N+1',
                static fn () => null,
                static fn (Copy $copy) => $copy->edit($plugin, $views, $allViews),
            ),
            new Fault(
                'n-plus-one-doctrine',
                Application::Symfony,
                'n_plus_one: N+1',
                $manyPosts,
                static fn (Copy $copy) => $copy->edit(self::page(Application::Symfony)[0], $posts, $joined),
                '/index.php/archive/2023',
            ),
        ];
    }

    /** @param ?\Closure(Copy): mixed $prepare */
    private static function inCode(
        string $name,
        Application $application,
        string $finding,
        string $bad,
        string $good,
        ?\Closure $prepare = null,
    ): Fault {
        return new Fault(
            $name,
            $application,
            $finding,
            static fn (Copy $copy) => [$prepare?->__invoke($copy), self::add($copy, $application, $bad)],
            static fn (Copy $copy) => $copy->edit(self::page($application)[0], $bad, $good),
        );
    }

    private static function add(Copy $copy, Application $application, string $code): Copy
    {
        [$path, $before] = self::page($application);
        return $copy->edit($path, $before, "$code\n$before");
    }

    /** @return array{string, string} a file, and the text in it before which the page can run more code */
    private static function page(Application $application): array
    {
        return match ($application) {
            Application::Symfony => ['src/Controller/BlogController.php', '$posts = '],
            Application::WordPress => ['wp-content/themes/orchard/index.php', 'get_header('],
            default => ['app/Http/ProductController.php', '$filter = '],
        };
    }
}
