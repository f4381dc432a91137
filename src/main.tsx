import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { UpdateNotice } from './app/UpdateNotice';
import { enableSoundOnFirstGesture } from './platform/sound';
import { finishPartingSaves } from './saves/partingSaves';

void finishPartingSaves();
enableSoundOnFirstGesture();
createRoot(document.getElementById('root') as HTMLElement).render(
  <>
    <App />
    <UpdateNotice />
  </>,
);
