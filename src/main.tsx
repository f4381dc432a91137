import { watchCanvases } from './ui/canvas';
import { guardSecondTaps } from './ui/secondTap';
import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { UpdateNotice } from './app/UpdateNotice';
import { watchBack } from './platform/layers';
import { enableSoundOnFirstGesture } from './platform/sound';
import { finishPartingSaves } from './saves/partingSaves';
import { wantedLanguage } from './platform/language';
import { tryLanguage } from './shell/LanguagePicker';

// In a browser that is too old, public/browser-check.js has put a message in its place.
const root = document.getElementById('root');
if (root) {
  void finishPartingSaves();
  enableSoundOnFirstGesture();

  watchBack();
  watchCanvases();
  guardSecondTaps();
  void tryLanguage(wantedLanguage()).then(() =>
    createRoot(root).render(
      <>
        <App />
        <UpdateNotice />
      </>,
    ),
  );
}
