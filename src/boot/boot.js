// Runs before the first paint, so it uses only syntax that any browser can parse.
(function () {
  var page = document.documentElement;

  function showNotice(id) {
    page.setAttribute('data-halted', id);
    function reveal() {
      document.getElementById(page.getAttribute('data-halted')).removeAttribute('hidden');
      // A page from the gateway may have been scrolled and tapped by now.
      dropEarlyTap();
      window.scrollTo(0, 0);
    }
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', reveal);
    else reveal();
  }

  if (!window.HTMLDialogElement || !''.replaceAll || !CSS.supports('aspect-ratio', '1')) {
    showNotice('old-browser');
    return;
  }

  function supply(owner, name, value) {
    if (!owner[name]) Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
  }
  // ky calls these, and Chrome has them only from 93, 92 and 100.
  supply(Object, 'hasOwn', function (object, key) {
    return Object.prototype.hasOwnProperty.call(object, key);
  });
  supply(Array.prototype, 'at', function (index) {
    return this[index < 0 ? this.length + index : index];
  });
  supply(AbortSignal.prototype, 'throwIfAborted', function () {
    if (this.aborted) throw new DOMException('The request was aborted.', 'AbortError');
  });

  window.addEventListener('lantern:start-failed', function () {
    showNotice('start-failed');
  });
  // A file that fails to load sends an error that does not bubble.
  window.addEventListener(
    'error',
    function (event) {
      if (event.target.type === 'module' || /\/assets\/.*\.js$/.test(event.target.src)) showNotice('start-failed');
    },
    true
  );

  // The browser offers the install once, and may do so before the app has loaded.
  window.addEventListener('beforeinstallprompt', function (offer) {
    offer.preventDefault();
    window.lanternInstallOffer = offer;
  });

  var theme = page.getAttribute('data-theme');
  try {
    theme = localStorage.getItem('lantern.theme') || theme;
    // oxlint-disable-next-line no-unused-vars -- old browsers need the binding
  } catch (blocked) {
    // The brand's default theme applies.
  }
  if (theme === 'system') theme = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
  page.setAttribute('data-theme', theme);

  // WebAuthn refuses an IP address, and these apps' built-in browsers have it but refuse every site.
  var refusesPasskeys =
    /^[\d.]+$|:/.test(location.hostname) || /\bLine\/|FBAN|Instagram|Bytedance/.test(navigator.userAgent);
  if (window.PublicKeyCredential && !refusesPasskeys) page.setAttribute('data-passkeys', '');

  page.setAttribute('data-unscrolled', '');
  function noteScroll() {
    page.removeAttribute('data-unscrolled');
  }
  window.addEventListener('scroll', noteScroll, { capture: true, once: true });

  // The buttons of a page from the gateway cannot work yet. The last one tapped waits, and the app presses it.
  function dropEarlyTap() {
    var waiting = document.querySelector('[data-waiting]');
    if (waiting) waiting.removeAttribute('data-waiting');
  }
  function holdEarlyTap(event) {
    var button = page.hasAttribute('data-hydrating') && event.target.closest('button');
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    dropEarlyTap();
    button.setAttribute('data-waiting', '');
  }
  if (page.hasAttribute('data-hydrating')) {
    window.addEventListener('click', holdEarlyTap, true);
    window.addEventListener('pointerdown', dropEarlyTap, true);
    window.addEventListener('input', dropEarlyTap, true);
  }
})();
