"""The safety rules and the limits of `satoku serve`, on a server of the test's own."""
import os
import pathlib
import resource
import signal
import tempfile
import unittest

from harness import ENDLESS, Server, events_of, eventually, needs_server, satoku


@needs_server
class Safety(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / 'mine.sudoku'
        self.file.write_bytes(b'size: 4\r\ninclude "rule.sudoku"\r\n')
        (self.folder / 'rule.sudoku').write_text('require r1c1 == 1\n')
        (self.folder / 'private.txt').write_text('hunter2\n')
        self.state = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.server = Server(self.file, state=self.state)
        self.addCleanup(self.server.stop)

    def status(self, path, method='GET', body=None, **headers):
        with self.server.send(method, path, body, headers) as response:
            return response.status

    def assert_alive(self):
        self.assertEqual(self.server.ask(use='analyse', text='size: 4')['verdict']['verdict'], 'multiple')

    def test_it_listens_only_on_the_loopback_address(self):
        self.assertRegex(self.server.address, r'^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$')
        rows = [line.split() for line in pathlib.Path('/proc/net/tcp').read_text().splitlines()[1:]]
        listening = [row[1] for row in rows if row[3] == '0A' and row[1].endswith(f':{self.server.port:04X}')]
        self.assertEqual(listening, [f'0100007F:{self.server.port:04X}'])

    def test_it_refuses_a_foreign_host_or_origin_and_a_wrong_token(self):
        path, port = self.server.path, self.server.port
        self.assertEqual(self.status(path), 200)
        self.assertEqual(self.status(path, Host=f'localhost:{port}', Origin=f'http://localhost:{port}'), 200)
        for wrong in ('/', '/main.js', '/ask', '/' + '0' * 32 + '/', path[:-2] + '/'):
            self.assertEqual(self.status(wrong), 403)
        for host in (f'site.invalid:{port}', f'127.0.0.1.site.invalid:{port}', '127.0.0.1:1', ''):
            self.assertEqual(self.status(path, Host=host), 403)
        for origin in ('http://site.invalid', 'null', 'http://127.0.0.1:1', ''):
            self.assertEqual(self.status(path + 'ask', 'POST', '{"use": "status"}', Origin=origin), 403)
        self.assertEqual(self.status(path + '../private.txt'), 404)

    def test_the_content_policy_is_strict(self):
        with self.server.send('GET', self.server.path) as response:
            policy = response.headers['Content-Security-Policy']
        self.assertIn("default-src 'none'", policy)
        self.assertNotIn('unsafe', policy)

    def test_a_text_reads_only_the_files_own_includes_even_once_it_is_saved(self):
        self.assertIn('verdict', self.server.ask(use='analyse', text='size: 4\ninclude "./rule.sudoku"'))
        for index, text in enumerate(('include "private.txt"', f'include "{self.folder}/private.txt"',
                                      'include nothing\nINCLUDE “private.txt”')):
            file = self.folder / f'{index}.sudoku'
            server = Server(file, state=self.state)
            self.addCleanup(server.stop)
            self.assertIn('disk', server.ask(use='save', text=text, base=''))
            file.write_text(text.replace('include nothing', '') + '\n')  # as an editor would
            server.ask(use='status')
            for message in ({'use': 'analyse'}, {'use': 'generate', 'rules': [], 'seed': 1}):
                events = server.ask(text='include "private.txt"', **message)
                self.assertIn('reads only the files', events['error']['message'])

    def test_it_writes_only_the_file_and_only_over_the_version_it_knows(self):
        disk = self.server.ask(use='status')['disk']
        self.assertIn('error', self.server.ask(use='save', text='size: 6\n', base='older'))
        self.server.ask(use='save', text='size: 6\n', base=disk['version'], path=str(self.folder / 'other'))
        self.assertEqual(self.file.read_bytes(), b'size: 6\r\n')
        self.assertEqual(sorted(os.listdir(self.folder)), ['mine.sudoku', 'private.txt', 'rule.sudoku'])

    def test_a_save_keeps_the_mark_and_each_lines_end(self):
        self.file.write_bytes(b'\xef\xbb\xbfsize: 4\r\n# a\n# b\r# c')
        disk = self.server.ask(use='status')['disk']
        self.assertEqual(disk['text'], 'size: 4\n# a\n# b\n# c')
        self.server.ask(use='save', text='size: 4\n# a\n# new\n# b\n# c', base=disk['version'])
        self.assertEqual(self.file.read_bytes(), b'\xef\xbb\xbfsize: 4\r\n# a\n# new\r\n# b\r# c')

    def test_it_saves_nothing_that_it_could_not_read_back(self):
        version = self.server.ask(use='status')['disk']['version']
        version = self.server.ask(use='save', text='include "private.txt"\n', base=version)['disk']['version']
        before = self.file.read_bytes()
        # The second is too large only with the file's CRLF.
        for text, cause in (('#' * (5 << 20), 'over 4 MB'), (('#' * 63 + '\n') * (1 << 16), 'over 4 MB'),
                            ('size: 4\n\0\0\1\1', 'not a text')):
            self.assertIn(cause, self.server.ask(use='save', text=text, base=version)['error']['message'])
            self.assertEqual(self.file.read_bytes(), before)
        self.assertEqual(self.server.ask(use='save', text='size: 6\n', base=version)['disk']['text'], 'size: 6\n')

    def test_a_link_to_no_file_stays_a_link(self):
        link = self.folder / 'link.sudoku'
        link.symlink_to('new.sudoku')
        server = Server(link, state=self.state)
        self.addCleanup(server.stop)
        server.ask(use='save', text='size: 6\n', base='')
        self.assertTrue(link.is_symlink())
        self.assertEqual((self.folder / 'new.sudoku').read_text(), 'size: 6\n')

    def test_drafts_are_private_and_go_only_as_they_were_seen(self):
        name = 'satoku-draft-1-2'
        self.server.ask(use='keep', id=name, record='newer')
        modes = {path.name: path.stat().st_mode & 0o777 for path in self.state.rglob('*')}
        self.assertEqual(modes, {'satoku': 0o700, 'drafts': 0o700, name + '.json': 0o600})
        for wrong in ('', '../other', name + '/../../other'):
            self.assertIn('no name', self.server.ask(use='keep', id=wrong, record='x')['error']['message'])
        self.server.ask(use='discard', id=name, record='older')
        self.assertEqual(self.server.ask(use='drafts')['drafts']['records'], ['newer'])
        self.server.ask(use='discard', id=name, record='newer')
        self.assertEqual(self.server.ask(use='drafts')['drafts']['records'], [])

    def test_bad_requests_get_an_error(self):
        ask = self.server.path + 'ask'
        self.assertEqual(self.status(ask, 'POST', ' ' * (17 << 20)), 413)
        self.assertEqual(self.status(ask, 'PUT', '{}'), 405)
        for body in ('', '[' * 100000, '{"use": 5}', '{"use": "nothing"}', '{"use": "analyse"}',
                     '{"use": "edit", "text": "size: 4", "erase": [7]}', '{"use": "analyse", "text": "size: 99"}',
                     '{"use": "edit", "text": "size: 4", "cells": [[9, 9]], "digit": 1}',
                     '{"use": "step", "text": "size: 4", "marks": {"left": []}}'):
            self.assertIn('error', events_of(self.server.send('POST', ask, body)), body[:60])
        self.assert_alive()

    def test_runs_are_limited_in_number_and_end_with_their_connection(self):
        runs = [self.server.begin(use='count', text='size: 9') for _ in range(5)]
        self.assertIn('running already', self.server.ask(use='count', text='size: 4')['error']['message'])
        self.assertIn('disk', self.server.ask(use='status'))
        for run in runs:
            run.close()
        eventually(lambda: not self.server.workers())
        self.assert_alive()

    def test_a_time_out_is_no_verdict(self):
        events = self.server.ask(use='analyse', text=ENDLESS, seconds=1)
        self.assertIn('stopped', events)
        self.assertNotIn('verdict', events)

    def failure_of_run(self, end):
        run = self.server.begin(use='analyse', text=ENDLESS)
        [worker] = eventually(self.server.workers)
        limits = pathlib.Path(f'/proc/{worker}/limits')
        eventually(lambda: str(2 << 30) in limits.read_text())
        end(int(worker))
        message = events_of(run)['error']['message']
        self.assert_alive()
        eventually(lambda: not self.server.workers())
        return message

    def test_a_run_dies_alone_and_the_cause_is_named(self):
        for number, cause in ((signal.SIGSEGV, 'crashed (Segmentation fault)'), (signal.SIGABRT, 'crashed (Aborted)'),
                              (signal.SIGKILL, 'killed it'), (signal.SIGALRM, 'did not stop in time')):
            message = self.failure_of_run(lambda worker: os.kill(worker, number))
            self.assertIn(cause, message)
            self.assertNotRegex(message, 'memory|GB')

    def test_a_run_that_runs_out_of_memory_says_so(self):
        def starve(worker):
            eventually(lambda: len(os.listdir(f'/proc/{worker}/task')) > 1)
            resource.prlimit(worker, resource.RLIMIT_DATA, (1 << 20, 1 << 20))
        self.assertIn('out of memory', self.failure_of_run(starve))

    def test_a_taken_port_or_a_folder_is_bad_input_and_a_stop_is_not(self):
        taken = satoku('serve', '--no-browser', '--port', self.server.port)
        self.assertEqual((taken.returncode, taken.stdout), (2, ''))
        self.assertIn('--port', taken.stderr)
        for path in (self.folder, self.folder / 'nowhere' / 'new.sudoku'):
            self.assertEqual(satoku('serve', path, '--no-browser', '--port', 0).returncode, 2)
        self.assertEqual(self.server.stop(), 0)
