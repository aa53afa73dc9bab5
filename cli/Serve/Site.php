<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Counters;
use Xprof\Cli\Failure;
use Xprof\Cli\Report\Page;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Text\Text;
use Xprof\Cli\View\MetricsPage;

/** The pages of `xprof serve`. */
final class Site
{
    private const UNWRITTEN = 'It is saved when its request ends. If that is past, it was pruned or is elsewhere.';

    private readonly Index $index;
    private readonly Counts $counts;
    private readonly Reports $reports;
    private readonly SlowPages $slowPages;

    public function __construct(private readonly Folders $folders, private readonly Output $err)
    {
        $this->index = new Index($folders, $err);
        $this->counts = new Counts($folders);
        $this->reports = new Reports($folders, $this->index, $err);
        $this->slowPages = new SlowPages();
    }

    public function answer(Request $request): Response
    {
        $this->slowPages->dropAbandoned();
        $meanwhile = fn (string $progress, string $id) => $this->waitingPage('Working', $progress, "page=$id");
        return $request->wantsPage
            ? $this->slowPages->answer($request, fn () => $this->route($request), $meanwhile)
            : $this->route($request);
    }

    private function route(Request $request): Response
    {
        try {
            return match ($request->path) {
                '/' => $this->page('listing', $this->listing($request)->toArray($this->counts)),
                '/list' => $request->value('unless') === $this->index->stamp()
                    ? Response::json([])
                    : Response::json(Text::cleanAll($this->listing($request)->toArray($this->counts))),
                '/costs' => Response::json($this->index->details('costs', $request->values('file'))),
                '/findings' => Response::json($this->index->details('findings', $request->values('file'))),
                '/progress' => Response::json(['progress' => $this->progress($request)]),
                '/outliers' => $this->outliers($request),
                '/releases' => $this->releases($request),
                '/report' => $this->reports->page($request->values('file'), $request),
                '/graph' => $this->reports->graph($request),
                '/metrics' => Response::metrics(MetricsPage::of(new Counters($this->folders->paths))),
                default => str_ends_with($request->path, '.xprof')
                    ? $this->profile(rawurldecode(substr($request->path, 1)), $request)
                    : throw new Refusal(404, 'There is no such page. The profiles are listed at /.'),
            };
        } catch (Refusal $refusal) {
            return $this->refuse($request, $refusal->status, $refusal->getMessage());
        } catch (Failure | \Xprof\Exception $error) {
            return $this->refuse($request, 422, $error->getMessage());
        } catch (\Throwable $error) {
            return $this->refuse($request, 500, "This is a bug in xprof, please report it: {$error->getMessage()}");
        }
    }

    private function listing(Request $request): Listing
    {
        return new Listing($this->folders, $this->index, $request);
    }

    private function outliers(Request $request): Response
    {
        $search = $this->listing($request)->outliers($this->err);
        return $this->page('outliers', (new OutliersData($search, $this->folders))->toArray());
    }

    private function releases(Request $request): Response
    {
        return $this->page('releases', ReleasesData::of($request->value('after'), $this->folders, $this->err));
    }

    /** By the name in X-Xprof-Profile, which is sent before the file is written. */
    private function profile(string $basename, Request $request): Response
    {
        $name = $this->folders->locate($basename);
        return match (true) {
            $name !== null => $this->reports->page([$name], $request),
            $request->wantsPage => $this->waitingPage("Waiting for $basename", self::UNWRITTEN, 'file='
                . rawurlencode($basename)),
            default => throw new Refusal(404, "There is no profile $basename. " . self::UNWRITTEN),
        };
    }

    /** Null once a waiting page should reload. */
    private function progress(Request $request): ?string
    {
        $file = $request->value('file');
        return $file === null
            ? $this->slowPages->progress("{$request->value('page')}")
            : ($this->folders->locate($file) === null ? self::UNWRITTEN : null);
    }

    private function waitingPage(string $title, string $progress, string $query): Response
    {
        return $this->page('waiting', compact('title', 'progress', 'query'), 202);
    }

    private function refuse(Request $request, int $status, string $message): Response
    {
        if ($request->wantsPage) {
            try {
                return $this->page('problem', ['problem' => $message], $status);
            } catch (Failure) {
                // The viewer's own files are missing, which the message then says.
            }
        }
        return Response::text($status, $message);
    }

    /** @param array<string, mixed> $data */
    private function page(string $kind, array $data, int $status = 200): Response
    {
        $data += ['kind' => $kind, 'directory' => implode(', ', $this->folders->paths)];
        return Response::html(Page::render('listing.js', Text::cleanAll($data), true), $status);
    }
}
