extension TraceHTML {
  static let style: String = """
    :root {
      color-scheme: light dark;
      --paper: light-dark(#fff, #15181d); --ink: light-dark(#1d2127, #e3e7ed); --faint: light-dark(#5d6672, #9aa4b2);
      --rule: light-dark(#d9dee5, #343b46); --shade: light-dark(#f4f6f8, #1d222a); --mark: light-dark(#fff2c2, #423a17);
      --red: light-dark(#b3261e, #ff8f87); --green: light-dark(#1a6f35, #76d490);
      --blue: light-dark(#0b5fae, #7fbcff); --purple: light-dark(#8a2f9e, #dfa2f0); --amber: light-dark(#8a5200, #f0bb6a);
      --mono: 13px/1.6 ui-monospace, Menlo, Consolas, monospace;
    }
    * { box-sizing: border-box; }
    [hidden] { display: none !important; }
    body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
    body.live { height: 100vh; display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); }
    header, footer { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; padding: 12px 20px; }
    header { border-bottom: 1px solid var(--rule); }
    footer { border-top: 1px solid var(--rule); }
    nav { display: flex; flex-wrap: wrap; gap: 6px; }
    h1 { margin: 0; font-size: 18px; }
    h2 { margin: 0 0 8px; font-size: 17px; }
    button { padding: 4px 10px; border: 1px solid var(--rule); border-radius: 6px; background: var(--shade);
      color: inherit; font: inherit; font-size: 13px; cursor: pointer; }
    button[aria-current="true"] { border-color: var(--ink); }
    :focus-visible { outline: 2px solid var(--blue); outline-offset: 1px; }
    kbd { padding: 0 5px; border: 1px solid var(--rule); border-radius: 4px; font: var(--mono); }
    .keys { margin-left: auto; color: var(--faint); font-size: 13px; }
    main { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); }
    main:has(aside:empty) { grid-template-columns: minmax(0, 1fr); }
    .checks, aside { overflow: auto; padding: 16px 20px; }
    aside { border-left: 1px solid var(--rule); background: var(--shade); }
    aside:empty { display: none; }
    aside h2 { color: var(--faint); font: var(--mono); overflow-wrap: anywhere; }
    ol { margin: 0; padding-left: 3.5em; font: var(--mono); }
    li { min-height: 1.6em; padding-left: 8px; white-space: pre-wrap; overflow-wrap: anywhere; }
    li::marker, .comment, .lead, .axis, tbody th, thead th:first-child { color: var(--faint); }
    .pass, .literal, .task2 { color: var(--green); }
    .fail, .message { color: var(--red); }
    .name, .task0 { color: var(--blue); }
    .keyword, .task1 { color: var(--purple); }
    .task3, em { color: var(--amber); }
    .message { margin: 4px 0; white-space: pre-wrap; overflow-wrap: anywhere; }
    .cause { padding: 8px 12px; border-left: 3px solid var(--red); background: var(--shade); }
    .steps { overflow-x: auto; }
    table { width: 100%; border-collapse: collapse; font: var(--mono); }
    th, td { padding: 3px 10px; text-align: left; vertical-align: top; }
    thead th { border-bottom: 1px solid var(--rule); }
    td { min-width: 12em; border-left: 1px solid var(--rule); }
    tbody th { width: 1%; font-weight: normal; text-align: right; }
    .live tbody tr { cursor: pointer; }
    .here { background: var(--mark); }
    tr.here ~ tr { opacity: 0.45; }
    figure { margin: 16px 0; font-size: 13px; }
    figcaption { font-size: 15px; font-weight: 600; }
    .lane { display: grid; grid-template-columns: 90px 1fr; align-items: center; margin-bottom: 4px; }
    .track, .frames { position: relative; height: 26px; border-radius: 4px; background: var(--shade); }
    .frames { background: repeating-linear-gradient(90deg, var(--green) 0 2px, transparent 2px 8px) center / 100% 40% no-repeat; }
    .lane div span { position: absolute; height: 100%; min-width: 3px; overflow: hidden; border-radius: 4px;
      border-right: 1px solid var(--paper); color: var(--paper); line-height: 26px; text-indent: 6px; white-space: nowrap; }
    .lane div span:focus::after { content: " (" attr(title) ")"; }
    .lane div span:focus { z-index: 1; min-width: max-content; padding-right: 6px; }
    .dropped { background: var(--red); }
    .main, .pool { background: var(--blue); }
    .lane div .waiting { border: 1px dashed var(--faint); background: var(--shade); color: var(--ink); }
    .axis { display: flex; justify-content: space-between; margin-left: 90px; }
    @media (max-width: 800px) {
      main { grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr); }
      aside { border-top: 1px solid var(--rule); border-left: 0; }
      .keys { display: none; }
    }
    """

  static let script: String = """
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const sections = all("section"), tabs = all("nav button");
    let check = 0, step = 0;
    function show(nextCheck, nextStep) {
      check = nextCheck % sections.length;
      const rows = all("tbody tr", sections[check]);
      step = Math.max(0, Math.min(nextStep, rows.length - 1));
      sections.forEach((section, index) => section.hidden = index !== check);
      tabs.forEach((tab, index) => tab.setAttribute("aria-current", index === check));
      all(".here").forEach(element => element.classList.remove("here"));
      const row = rows[step], line = row && document.getElementById(row.dataset.line);
      if (line) all(".file").forEach(file => file.hidden = !file.contains(line));
      [row, line].forEach(element => element?.classList.add("here"));
      line?.scrollIntoView({ block: "center" });
      (step === 0 ? sections[check].firstElementChild : row.querySelector("td b")).scrollIntoView({ block: "nearest" });
      if (step > 0 && step === rows.length - 1) sections[check].querySelector(".cause")?.scrollIntoView({ block: "nearest" });
      document.getElementById("status").textContent =
        row ? `Step ${step + 1} of ${rows.length}: ${row.dataset.caption}` : "This check has no steps.";
    }
    const forward = () => show(check, step + 1), back = () => show(check, step - 1);
    const actions = {
      ArrowRight: forward, ArrowDown: forward, j: forward, ArrowLeft: back, ArrowUp: back, k: back,
      Home: () => show(check, 0), End: () => show(check, Infinity), c: () => show(check + 1, 0),
    };
    addEventListener("keydown", event => {
      if (event.altKey || event.ctrlKey || event.metaKey || !actions[event.key]) return;
      event.preventDefault();
      actions[event.key]();
    });
    document.getElementById("forward").onclick = forward;
    document.getElementById("back").onclick = back;
    tabs.forEach((tab, index) => tab.onclick = () => show(index, 0));
    sections.forEach(section => all("tbody tr", section).forEach((row, index) => row.onclick = () => show(check, index)));
    document.querySelector("nav").hidden = sections.length < 2;
    document.querySelector("footer").hidden = false;
    document.body.classList.add("live");
    show(0, 0);
    """
}
