import type { Report } from './records';

export function firstRevisionId(report: Report): string {
  return report.revisionOfId ?? report.id;
}

/** Among an order's reports, the revisions of this one, itself included, oldest first. */
export function revisionsOf(report: Report, reports: readonly Report[]): Report[] {
  return reports
    .filter((other) => firstRevisionId(other) === firstRevisionId(report))
    .toSorted((a, b) => a.revision - b.revision);
}

export function latestRevision(report: Report, reports: readonly Report[]): Report {
  return revisionsOf(report, reports).at(-1) ?? report;
}

/** The reports that have a later revision. */
export function supersededIds(reports: readonly Report[]): Set<string> {
  const latest = new Map<string, number>();
  for (const report of reports) {
    const first = firstRevisionId(report);
    latest.set(first, Math.max(latest.get(first) ?? 0, report.revision));
  }
  return new Set(
    reports.filter((report) => report.revision !== latest.get(firstRevisionId(report))).map(({ id }) => id),
  );
}
