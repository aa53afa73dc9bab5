<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

/** The findings that certain functions give away. To add one, add its row. */
final class Causes
{
    public const NOT_CACHED = 'not_cached';
    /** Found only in web requests. */
    public const BLOCKING_CALL = 'blocking_call';

    /** Slow on purpose, or whatever is cached, so no finding counts them. */
    public const DELIBERATE = [
        'password_hash', 'password_verify', 'crypt', 'hash_pbkdf2', 'openssl_pbkdf2', 'sodium_crypto_pwhash*',
        'PasswordHash::crypt_private', 'Illuminate\Support\Timebox::usleep',
        'Doctrine\ORM\Tools\Pagination\Paginator::unbindUnusedQueryParams',
    ];
    /** The commands that fill the caches, where it is no fault that those are empty. */
    public const WARMERS = [
        'Illuminate\Foundation\Console\*CacheCommand::handle',
        'Symfony\Bundle\FrameworkBundle\Command\Cache*Command::execute',
    ];

    private const METADATA = 'Doctrine\Persistence\Mapping\AbstractClassMetadataFactory::loadMetadata';
    private const DQL = 'Doctrine\ORM\Query\Parser::parse';
    private const DEPLOY = ' when you deploy.';
    private const WAIT_US = 5000;

    /** @return list<Cause> where two name a function, the first has it */
    public static function all(): array
    {
        return [...self::debugging(), ...self::caches(), ...self::polyfills(), ...self::waits()];
    }

    /** @return list<Cause> */
    private static function caches(): array
    {
        return [
            new Cause(
                'autoloader',
                'Autoloader',
                ['Composer\Autoload\ClassLoader::findFileWithExtension'],
                'Composer searches the disk for classes',
                'Run `composer dump-autoload --optimize` when you deploy. For classes that Composer does not install, '
                    . "such as Drupal's modules, add `--apcu` and install APCu.",
            ),
            new Cause(
                self::NOT_CACHED,
                'Configuration not cached',
                ['Illuminate\Foundation\Bootstrap\LoadConfiguration::loadConfigurationFiles'],
                'Laravel reads .env and every file of configuration',
                'Run `php artisan config:cache`' . self::DEPLOY,
                also: ['Illuminate\Foundation\Bootstrap\LoadEnvironmentVariables::bootstrap', '*::mergeConfigFrom'],
            ),
            new Cause(
                self::NOT_CACHED,
                'Routes not cached',
                ['Illuminate\Foundation\Support\Providers\RouteServiceProvider::loadRoutes'],
                'Laravel builds all its routes',
                'Run `php artisan route:cache`' . self::DEPLOY,
                also: ['Illuminate\Routing\RouteCollection::refresh*', 'Illuminate\Routing\RouteCollection::match'],
            ),
            new Cause(
                self::NOT_CACHED,
                'Events not cached',
                ['Illuminate\Foundation\Events\DiscoverEvents::within'],
                'Laravel searches the disk for listeners',
                'Run `php artisan event:cache`' . self::DEPLOY,
            ),
            new Cause(
                self::NOT_CACHED,
                'Views not cached',
                ['Illuminate\View\Compilers\BladeCompiler::compile'],
                'Blade compiles templates',
                'Run `php artisan view:cache` when you deploy, and leave `view.cache` true.',
            ),
            new Cause(
                self::NOT_CACHED,
                'Container not cached',
                ['Symfony\Component\HttpKernel\Kernel::buildContainer'],
                'Symfony builds its container',
                'Run `bin/console cache:warmup` when you deploy, and keep var/cache between requests.',
                also: ['Symfony\Component\HttpKernel\Kernel::initializeContainer'],
            ),
            new Cause(
                self::NOT_CACHED,
                'Templates not cached',
                ['Twig\Environment::compileSource'],
                'Twig compiles templates',
                "Set Twig's option `cache` to a writable folder. In Symfony, also run `bin/console cache:warmup`"
                    . self::DEPLOY,
                also: ['eval::*Environment.php*'],
            ),
            new Cause(
                self::NOT_CACHED,
                'YAML not cached',
                ['Symfony\Component\Yaml\Parser::parse', 'yaml_parse*', 'Spyc::load*'],
                'YAML is parsed',
                'Parse it once when you deploy, and `require` the result as a PHP array.',
                isInCode: true,
            ),
            new Cause(
                self::NOT_CACHED,
                'Metadata not cached',
                [self::METADATA],
                'Doctrine reads the mapping of its entities',
                'Give Doctrine a lasting metadata cache: `metadata_cache_driver` in Symfony, or `setMetadataCache()`.',
            ),
            new Cause(
                self::NOT_CACHED,
                'DQL not cached',
                [self::DQL],
                'Doctrine turns DQL into SQL',
                'Give Doctrine a lasting query cache: `query_cache_driver` in Symfony, or `setQueryCache()`. Pass '
                    . 'values as parameters.',
            ),
        ];
    }

    /** @return list<Cause> */
    private static function debugging(): array
    {
        $tool = static fn (string $name, string $remedy, string ...$code) => new Cause(
            'debug_mode',
            $name,
            [],
            "$name watches the request",
            $remedy,
            wrappers: array_values($code),
        );
        return [
            new Cause(
                'debug_mode',
                'Debug mode',
                [
                    'Symfony\Component\ErrorHandler\DebugClassLoader::checkClass',
                    'Symfony\Component\Config\Resource\SelfCheckingResourceChecker::isFresh',
                    'Symfony\Component\HttpKernel\EventListener\ProfilerListener::*',
                    'Symfony\Bundle\WebProfilerBundle\EventListener\*',
                ],
                "Symfony's debug mode checks files and collects data",
                'Set APP_ENV=prod and APP_DEBUG=0, and run `bin/console cache:clear`.',
                also: [
                    'Symfony\Component\Config\ResourceCheckerConfigCache::isFresh',
                    'Symfony\Component\ErrorHandler\DebugClassLoader::enable',
                    'Symfony\Component\EventDispatcher\Debug\TraceableEventDispatcher::p*Process',
                    'Twig\Environment::isTemplateFresh',
                    'Symfony\Component\Stopwatch\*',
                    self::METADATA,
                    self::DQL,
                ],
                wrappers: ['Symfony\*\Debug\*', 'Symfony\Component\ErrorHandler\DebugClassLoader::*'],
            ),
            $tool('Debugbar', 'Set APP_DEBUG=false, and install with `composer install --no-dev`.', '*Debugbar\*'),
            $tool('Telescope', 'Set TELESCOPE_ENABLED=false.', 'Laravel\Telescope\*'),
            $tool('Clockwork', 'Set CLOCKWORK_ENABLE=false.', 'Clockwork\*'),
            $tool('Query Monitor', 'Deactivate the plugin, and remove its wp-content/db.php.', 'QM_*'),
        ];
    }

    /** @return list<Cause> */
    private static function polyfills(): array
    {
        $byExtension = [
            'mbstring' => ['Symfony\Polyfill\Mbstring\*', '_mb_substr', '_mb_strlen'],
            'iconv' => ['Symfony\Polyfill\Iconv\*'],
            'ctype' => ['Symfony\Polyfill\Ctype\*'],
            'intl' => ['Symfony\Polyfill\Intl\*'],
            'uuid' => ['Symfony\Polyfill\Uuid\*'],
            'sodium' => ['ParagonIE_Sodium_Core*'],
            'gmp' => ['Brick\Math\Internal\Calculator\NativeCalculator::*', 'phpseclib3\Math\BigInteger\Engines\PHP*'],
        ];
        return array_map(static fn (string $extension, array $calls) => new Cause(
            'polyfill',
            "Polyfill for $extension",
            $calls,
            "PHP code stands in for the extension $extension",
            "Install and load PHP's extension $extension.",
        ), array_keys($byExtension), $byExtension);
    }

    /** @return list<Cause> */
    private static function waits(): array
    {
        $wait = static fn (string $title, string $evidence, string $remedy, string ...$calls) => new Cause(
            self::BLOCKING_CALL,
            $title,
            array_values($calls),
            "The request $evidence",
            $remedy,
            isInCode: true,
            leastUs: self::WAIT_US,
        );
        return [
            $wait(
                'Sleep',
                'sleeps',
                'Remove the pause, or move what needs it to a queued job.',
                ...['sleep', 'usleep', 'time_nanosleep', 'time_sleep_until'],
            ),
            $wait(
                'Process',
                'waits for a process',
                'Run it in a queued job, or cache its output.',
                ...['wait::process*', 'exec', 'shell_exec', 'system', 'passthru', 'proc_close', 'pclose'],
                ...['Symfony\Component\Process\Process::run', 'Symfony\Component\Process\Process::wait'],
            ),
            $wait(
                'Mail',
                'sends mail',
                'Send it from a queued job.',
                ...['wait::mail', 'mail', 'mb_send_mail', 'PHPMailer\PHPMailer\PHPMailer::send', 'Swift_Mailer::send'],
                ...['Symfony\Component\Mailer\Transport\AbstractTransport::send'],
            ),
            $wait(
                'Session lock',
                'waits for its session, which another request holds',
                'Call session_write_close() before the slow part of every request, or start the session with '
                    . '`read_and_close`.',
                ...['wait::session', 'session_start'],
            ),
            $wait(
                'Connecting',
                'opens a connection',
                'Reuse one connection and make it persistent, as PDO::ATTR_PERSISTENT does, or use a local pooler.',
                'wait::connect*',
            ),
        ];
    }
}
