// Everything works without this script, except the sign-in link.

function signInFromLink() {
  const form = document.querySelector("form#sign-in");
  if (!form || location.hash.length < 2) return;
  form.elements.key.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  form.submit();
}

function focusSearch(event) {
  const search = document.querySelector("[aria-keyshortcuts='/']");
  const typing = event.target.closest("input, textarea, select");
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const elsewhere = document.querySelector("link[rel=search]");
  if (search || elsewhere) event.preventDefault();
  if (search) {
    search.focus();
    search.select();
  } else if (elsewhere) {
    location.assign(elsewhere.href);
  }
}

function submitWithControlEnter(event) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
}

// A double click would otherwise answer the second post with "not found" or "already archived".
function submitOnce(event) {
  const form = event.target;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 1500);
}

signInFromLink();
history.replaceState(null, "", location.href); // so that Back and Reload never offer to post a form again
addEventListener("hashchange", signInFromLink);
addEventListener("keydown", focusSearch);
addEventListener("keydown", submitWithControlEnter);
addEventListener("submit", submitOnce);
