<?php

declare(strict_types=1);

namespace Site;

/** What a site can serve. tools/lib/site.sh puts each into the cache. */
enum Application: string
{
    case DokuWiki = 'dokuwiki';
    case Laravel = 'laravel';
    case LongLaravel = 'laravel-long';
    case MediaWiki = 'mediawiki';
    case Symfony = 'symfony';
    case WordPress = 'wordpress';

    public function documentRoot(): string
    {
        return match ($this) {
            self::DokuWiki => Site::part('wiki'),
            self::Laravel, self::LongLaravel => Site::provided('XPROF_TEST_LARAVEL') . '/public',
            self::MediaWiki => Site::provided('XPROF_TEST_MEDIAWIKI') . '/wiki',
            self::Symfony => Site::provided('XPROF_TEST_SYMFONY') . '/public',
            self::WordPress => Site::provided('XPROF_TEST_WORDPRESS'),
        };
    }

    /** @return list<string> the extensions of PHP that it needs, in the order of loading */
    public function extensions(): array
    {
        $all = ['opcache', 'ctype', 'mbstring', 'xml'];
        return match ($this) {
            self::DokuWiki => $all,
            self::WordPress => [...$all, 'mysqlnd', 'mysqli'],
            default => [...$all, 'dom', 'fileinfo', 'iconv', 'intl', 'pdo', 'pdo_sqlite', 'tokenizer'],
        };
    }

    /** The path of a typical page. */
    public function page(): string
    {
        return match ($this) {
            self::DokuWiki => Site::PAGE,
            self::Laravel => '/index.php/products',
            self::LongLaravel => '/index.php/products?rows=120',
            self::MediaWiki => '/index.php?title=Main_Page',
            self::Symfony => '/index.php/archive/2024',
            self::WordPress => '/',
        };
    }

    /** That page without the parts that differ from one request to the next. Throws if the response is not the page. */
    public function contentOf(Response $response): string
    {
        [$text, $varying] = match ($this) {
            self::DokuWiki => [Wiki::HEADING, '/taskrunner\.php[^"]*|tseed=\w+/'],
            self::Laravel, self::LongLaravel => ['Tool no. 109', null],
            self::MediaWiki => ['MediaWiki has been installed', '/"wg(RequestId|BackendResponseTime)":[^,}]*/'],
            self::Symfony => ['Posts of 2024', null],
            self::WordPress => ['Week 20', null],
        };
        $body = $response->body;
        if ($response->status !== 200 || !str_contains($body, $text) || !str_ends_with(rtrim($body), '</html>')) {
            throw new \RuntimeException("$this->name answered $response->status, and not with its whole page");
        }
        return $varying ? (string) preg_replace($varying, '', $body) : $body;
    }
}
