// Without a worker, asks at once for what the app would only ask for after its scripts had arrived and run.
(function () {
  var page = document.documentElement;
  var stored = {};
  if (page.hasAttribute('data-halted')) return;
  if ((performance.getEntriesByType('navigation')[0] || {}).workerStart) return;
  try {
    stored = { language: localStorage.getItem('lantern.language'), saver: localStorage.getItem('lantern.data-saver') };
    // oxlint-disable-next-line no-unused-vars -- old browsers need the binding
  } catch (blocked) {
    // The brand's language stands.
  }

  function readJson(id) {
    return JSON.parse(document.getElementById(id).textContent);
  }
  var settings = readJson('settings');
  var files = readJson('preloads');
  var codes = settings.languages.map(function (option) {
    return option.code;
  });
  var linked = (new URLSearchParams(location.search).get('lang') || '').toLowerCase();
  var language = [linked, stored.language, codes[0]].find(function (code) {
    return codes.includes(code);
  });

  // `data/head-start.ts` takes these over, by their URL.
  var started = (window.lanternHeadStart = {});
  function ask(url) {
    var controller = new AbortController();
    var response = fetch(settings.gatewayUrl + url, { signal: controller.signal });
    started[url] = { response: response, controller: controller };
    return response
      .then(function (answer) {
        return answer.clone().json();
      })
      .catch(function () {
        return {};
      });
  }

  function preload(href) {
    var link = document.createElement('link');
    link.rel = href.endsWith('.js') ? 'modulepreload' : 'preload';
    link.as = { js: 'script', css: 'style', woff2: 'font' }[href.split('.').pop()];
    link.crossOrigin = '';
    link.href = href;
    document.head.append(link);
  }

  function showCovers(answers) {
    var status = answers[0].value;
    var savesData = stored.saver === 'on' || (navigator.connection && navigator.connection.saveData);
    // The app has yet to choose among image CDNs.
    if (status.status !== 0 || (status.info.imageCDNs || []).length > 0 || savesData) return;
    document.querySelectorAll('.frame-grid i').forEach(function (tile, place) {
      var game = answers[1].value.list[place];
      var url = (place === 0 && game.mobileLargeIcon) || game.iconUrl;
      var cover = new Image();
      cover.alt = '';
      cover.fetchPriority = place === 0 ? 'high' : 'low';
      cover.addEventListener('load', function () {
        tile.append(cover);
      });
      if (url) cover.src = url.startsWith('/media/') ? settings.gatewayUrl + url : url;
    });
  }

  var inLanguage = 'language=' + language;
  var status = ask('/wps/system/status');
  var area = Object.keys(files.areas).find(function (paths) {
    return new RegExp(paths).test(location.pathname);
  });
  if (page.getAttribute('data-frame') === 'home') {
    Promise.all([status, ask('/wps/game/hot?' + inLanguage + '&pageSize=20')])
      .then(showCovers)
      .catch(function () {
        // The app says what went wrong.
      });
    void ask('/wps/game/vendors?' + inLanguage);
    void ask('/wps/banner/list?groupName=m_home&' + inLanguage);
    void ask('/wps/announcement/list?' + inLanguage);
  } else if (area) {
    files.areas[area].concat(files.texts[language] || []).forEach(preload);
    if (location.pathname === '/m/activity') void ask('/wps/promotion/list?' + inLanguage);
  }
  files.fonts.forEach(function (href) {
    if (language === 'th' || !href.includes('thai')) preload(href);
  });
})();
