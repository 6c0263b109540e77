// Makes the page's elements. Text only ever becomes text nodes, and never markup.

const byId = (id) => document.getElementById(id);
const clock = JSON.parse(byId("clock").textContent);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function listed(names) {
  const shown = names.slice(0, clock.mostNamed).map((name) => name.slice(0, 60)).join(", ");
  return names.length > clock.mostNamed ? `${shown} and ${(names.length - clock.mostNamed).toLocaleString("en")} more` : shown;
}
