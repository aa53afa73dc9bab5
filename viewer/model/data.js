// The shape of the page's data, as cli/Report/PageData.php writes it. A function is its position in `names`.

/** @import { HolderChanges, Holders } from '../views/holders.js' */

/** @import { Unit } from '../lib/format.js' */

/**
 * Figures by Xprof\Profile's keys, one array for each. `was` is the other profile of a comparison.
 *
 * @typedef {{ now: Record<string, number[]>, was: Record<string, number[]> | null }} ColumnsData
 */

/**
 * @typedef {object} Metric
 * @property {string} key as in Xprof\Profile, or `wait` for wall time minus CPU time
 * @property {string} label
 * @property {Unit} unit
 * @property {string} help
 * @property {boolean} flat whether its figures leave out callees, as a count of calls does
 * @property {boolean} signed whether they can be negative
 * @property {boolean} isLevel whether they are of one moment, so that the total of several runs is given as a mean
 * @property {boolean} isLowerBound whether they are known to be too low
 */

/**
 * The columns of Xprof\Profile::spans(). `fn` is null for a suspension.
 *
 * @typedef {Record<'at_us' | 'wt' | 'depth' | 'lane' | 'calls', number[]> & { fn: (number | null)[] }} SpansData
 */

/** @typedef {{ at_us: number[], bytes: number[] }} MemoryData */
/** @typedef {{ at_us: number[], node: number[], wt: number[] }} SamplesData */
/** @typedef {{ spans: SpansData, memory: MemoryData, completeFrom: number } | { samples: SamplesData }} TimelineData */

/**
 * @typedef {object} Meta as Xprof\Profile::meta(), with maps as lists of pairs
 * @property {string} files those that it was read from, in words
 * @property {string | null} subject
 * @property {number | null} started_at
 * @property {string | null} host
 * @property {string | null} root
 * @property {string | null} php_version
 * @property {boolean} sampled
 * @property {'exact' | 'shortened' | 'estimated'} stacks
 * @property {number} runs
 * @property {number} [profiles] how many of the runs were recorded, in a weighted sum
 * @property {string | null} ending in words, with the status; null if both are the usual ones
 * @property {string | null} overhead in words, if it was taken out of the times
 * @property {[string, string][]} labels
 * @property {[string, number][]} objects
 * @property {Record<'runs' | 'wt' | 'max_wt' | 'roots' | 'collected' | 'weak_references' | 'weak_map_entries', number>
 *     | null} gc
 */

/**
 * A line, with the figures of Xprof\Profile::lines() if it has samples. `template` is the template's own line.
 *
 * @typedef {{ line: number, text?: string, template?: number, [figure: string]: number | string | undefined }} ListingRow
 */

/**
 * A function's lines, as cli/Analysis/Lines.php chose them. `template` is the file that it was compiled from.
 *
 * @typedef {{ fn: number, file: string, template: string | null, notes: string[], rows: ListingRow[] }} Listing
 */

/** @typedef {{ fn: number, caller: number | null, cost: number }} Blame */

/**
 * @typedef {object} Statement
 * @property {number} fn
 * @property {number | null} caller
 * @property {string} at the line that ran most of it, or empty
 * @property {boolean} [isScattered] whether no line or function did
 * @property {number} ct
 * @property {number} wt
 * @property {number} [elapsed] with the own durations of requests in curl_multi
 * @property {boolean} [isConcurrent] whether those overlap
 * @property {{ at: string, ct: number, wt: number }[]} lines the first of those that ran it
 * @property {number} lineCount
 */

/**
 * @typedef {object} Finding
 * @property {string} title
 * @property {(string | number)[]} sentence a number is a function
 * @property {string} worst the file that the sentence is about, as the server's URLs have it; else empty
 * @property {Record<string, string>} link a change of the page's state
 * @property {string | null} gain what the remedy saves, in words
 * @property {string} at `file:line`, or empty
 * @property {string} routes likewise
 * @property {string | null} remedy
 */

/**
 * @typedef {object} Findings what cli/Analysis makes of the profile
 * @property {Finding[]} list
 * @property {string} firstMetric the one that the page opens on
 * @property {Blame[]} waiting
 * @property {Statement[]} statements
 * @property {(Statement & { loop: number, loopAt: string, lineIn: number | null })[]} repeats
 * @property {Record<string, Blame[] | undefined>} holders by metric
 * @property {{ share: number, isCostly: boolean, isWasteful: boolean, trigger: number | null } | null} collector
 */

/**
 * The figures that the page has for all code, and again for only the user's own.
 *
 * @typedef {object} CostsData
 * @property {ColumnsData & { listed: number[] }} functions with a row for every function, though only some are listed
 * @property {ColumnsData & { listed: number[] }} packages likewise
 * @property {ColumnsData & Record<'caller' | 'callee', number[]>} edges the rows of Xprof\Profile::calls()
 * @property {ColumnsData & { parent: number[], fn: number[] }} nodes
 * @property {Record<string, number[][]>} paths the heaviest by each metric: the nodes of each step, costliest first
 */

/** @typedef {CostsData & PageData} ReportData */

/**
 * The changes in one metric's self costs that are beyond noise, the largest first, with their figures in a typical run.
 * A `route` that is not empty is the one that they are of. `total` is null if its change is within noise.
 *
 * @typedef {Record<'fn' | 'was' | 'now', number[]> & { route: string[], total: Pair | null }} Proven
 * @typedef {{ before: number, after: number }} Pair
 */

/**
 * @typedef {object} PageData
 * @property {Meta} meta
 * @property {Meta | null} baseMeta
 * @property {Record<string, Proven | undefined> | null} proven by metric; null unless each side has several runs
 * @property {Record<string, Proven | undefined> | null} ownProven the same with only the user's own code
 * @property {string[]} metrics the keys of the columns
 * @property {Metric[]} descriptors
 * @property {string[]} notes
 * @property {string[]} names
 * @property {Record<number, string | undefined>} shortNames of long statements, by function
 * @property {string[]} files the first is empty
 * @property {string[]} kinds as in Xprof\Profile::functions()
 * @property {string[]} packageNames
 * @property {Record<'file' | 'line' | 'kind' | 'package' | 'isApplication', number[]>} functions `file`, `kind` and
 *     `package` are positions in those lists
 * @property {CostsData | null} own null if there is no library to hide
 * @property {boolean} isOwnAsked whether the report was made with `--own`
 * @property {boolean} isOwnFirst whether the first views open with only the user's own code
 * @property {TimelineData | null} timeline
 * @property {Listing[]} listings
 * @property {boolean} hasSource whether the report was made with --source
 * @property {Holders | HolderChanges | null} holders
 * @property {Findings} findings
 * @property {Record<string, { svg?: string, problem?: string }>} graphs by metric
 * @property {PageData['graphs']} ownGraphs
 * @property {string | null} graphUrl where `xprof serve` draws other graphs
 * @property {string | Pick<PageData, 'notes' | 'descriptors'> | null} swap for a comparison: where `xprof serve` has it
 *     with its sides swapped, or what swap.js needs to do that
 * @property {boolean} [isSwapped] whether swap.js has done so; the call graphs are then those of the profile before
 */

export {};
