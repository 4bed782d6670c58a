"""Starts Chromium, or the browser that SATOKU_BROWSER names: firefox, or webkit, which needs a display."""
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromiumService
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions

BROWSER = os.environ.get('SATOKU_BROWSER', 'chromium')
IN_CHROMIUM = BROWSER == 'chromium'


def start_chromium(downloads, env):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which('chromium')
    for flag in ('headless', 'disable-gpu', 'disable-quic', 'no-first-run', 'disable-background-networking',
                 'disable-component-update', 'disable-sync', 'disable-dev-shm-usage', 'no-proxy-server'):
        options.add_argument('--' + flag)
    if os.geteuid() == 0:
        options.add_argument('--no-sandbox')  # Chromium does not start as root otherwise
    options.add_experimental_option('prefs', {'download.default_directory': str(downloads),
                                              'profile.default_content_setting_values.automatic_downloads': 1})
    options.set_capability('goog:loggingPrefs', {'browser': 'SEVERE'})
    return webdriver.Chrome(service=ChromiumService(shutil.which('chromedriver'), env=env), options=options)


def start_firefox(downloads, env):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which('firefox-esr') or shutil.which('firefox')
    options.add_argument('-headless')
    for name, value in {'browser.download.folderList': 2, 'browser.download.dir': str(downloads),
                        'browser.download.alwaysOpenPanel': False, 'network.proxy.type': 0,
                        'network.dns.disabled': True, 'network.captive-portal-service.enabled': False}.items():
        options.set_preference(name, value)
    driver = os.environ.get('GECKODRIVER') or shutil.which('geckodriver')
    return webdriver.Firefox(service=FirefoxService(driver, env=env, log_path=os.devnull), options=options)


def start_webkit(downloads, env):
    os.environ.update(env, HOME=str(downloads))  # its driver takes none of its own, and downloads go home
    return webdriver.WebKitGTK(shutil.which('WebKitWebDriver'), options=WebKitOptions(), service_log_path=os.devnull)


def resize(browser, width, height):
    """The page, and not the window, gets that size."""
    browser.set_window_size(width, height)
    wide, high = browser.execute_script('return [innerWidth, innerHeight]')
    browser.set_window_size(2 * width - wide, 2 * height - high)


def start_browser(downloads):
    home = {name: str(downloads / 'home') for name in ('HOME', 'XDG_CONFIG_HOME', 'XDG_CACHE_HOME')}
    (downloads / 'home').mkdir(exist_ok=True)
    start = {'chromium': start_chromium, 'firefox': start_firefox, 'webkit': start_webkit}[BROWSER]
    browser = start(downloads, {**os.environ, **home})
    resize(browser, 1366, 768)
    return browser
