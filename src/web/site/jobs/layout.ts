// The tour's first page and the page for each kind of visitor share a heading and a list of the jobs.
import { html, nothing, type TemplateResult } from "lit";
import type { SiteWords } from "#texts/site";
import { club } from "../../base/club.ts";
import { linkTo, showPage } from "../shell.ts";

type Job = keyof SiteWords["jobs"];

/** Each job's page, and its icon as a path in a square of 24. */
const JOBS: Record<Job, [address: string, icon: string]> = {
  play: [club.name ? "/tour" : "/", "M5 21h14M7 18l1-8-2-2V3h3v2h2V3h2v2h2V3h3v5l-2 2 1 8z"],
  embed: ["/embed", "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14"],
  club: ["/club", "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8"],
  study: ["/study", "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13"],
  rules: ["/rules", "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"],
  numbers: ["/numbers", "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15"],
  developers: ["/developers", "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3"],
};

function jobList(current: Job, words: SiteWords): TemplateResult {
  const link = (job: Job): TemplateResult => {
    const [address, icon] = JOBS[job];
    const { name, summary } = words.jobs[job];
    return html`<a href=${linkTo(address)} aria-current=${job === current ? "page" : nothing}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
      <b>${name}</b>
      <small>${summary}</small>
    </a>`;
  };
  return html`<nav class="jobs" aria-label=${words.jobsLabel}>${(Object.keys(JOBS) as Job[]).map(link)}</nav>`;
}

/** Gives the function that redraws the page. */
export function showJob(job: Job, body: (words: SiteWords) => unknown): Promise<() => void> {
  const heading = ({ headline, lead, jobs }: SiteWords): SiteWords["jobs"][Job] =>
    job === "play" ? { name: headline, summary: lead } : jobs[job];

  document.body.classList.add("with-jobs");
  return showPage({
    title: (words) => heading(words).name,
    body: (words) => {
      const { name, summary } = heading(words);
      return html`<div class="hero"><h1>${name}</h1><p>${summary}</p></div>
        ${jobList(job, words)}
        <div class="job">${body(words)}</div>`;
    },
  });
}
