export { countFeatures } from './features';
